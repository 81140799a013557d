interface SavedProgress {
  load(): unknown;
  /** False when the browser refuses, as it may in another site's frame or when its storage is full. */
  save(progress: unknown): boolean;
  /** Hears of moves made in another tab, which the next move here would otherwise overwrite. */
  watch(listener: () => void): void;
}

export function savedProgress(token: string): SavedProgress {
  const key = `wordloom:solve:${token}`;
  return {
    load(): unknown {
      try {
        return JSON.parse(localStorage.getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    save(progress: unknown): boolean {
      try {
        localStorage.setItem(key, JSON.stringify(progress));
        return true;
      } catch {
        return false;
      }
    },
    watch(listener: () => void): void {
      addEventListener("storage", (event) => {
        if (event.key === key) listener();
      });
    },
  };
}

/** The items of a list in saved progress, which anything may have written. */
export function savedList(saved: unknown, name: string): unknown[] {
  const list = (saved as Record<string, unknown> | null)?.[name];
  return Array.isArray(list) ? list : [];
}

export function savedGivenUp(saved: unknown): boolean {
  return (saved as { givenUp?: unknown } | null)?.givenUp === true;
}
