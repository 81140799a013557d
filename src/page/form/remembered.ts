/** Gives the radio buttons or menu of this name the value that was last chosen, on any visit. */
export function remember(name: string): void {
  const key = `wordloom.${name}`;
  // A browser that refuses storage throws, and the page works as well without.
  try {
    const last = CSS.escape(localStorage.getItem(key) ?? "");
    const choice = document.querySelector(`[name="${name}"][value="${last}"], [name="${name}"] [value="${last}"]`);
    if (choice instanceof HTMLInputElement) choice.checked = true;
    if (choice instanceof HTMLOptionElement) choice.selected = true;
  } catch {
    return;
  }
  document.addEventListener("change", ({ target }) => {
    const control = target as HTMLInputElement | HTMLSelectElement;
    if (control.name === name) localStorage.setItem(key, control.value);
  });
}
