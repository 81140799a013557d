/** The row that names a sheet's columns. */
import { unwrapped, wordCount } from "./reading";

const ANSWER_NAME =
  /^(?:(?:the|your|key|spelling|vocab|vocabulary) ?)?(?:words?|answers?|terms?|solutions?|entry|entries|vocab|vocabulary|word ?list|front|wort|wörter|antwort|lösung|begriff|mots?|réponses?|palabras?|respuestas?|parol[ae]|risposta|palavras?|resposta|woord|antwoord|ord|svar|słowo|hasło|kelime|cevap|слово|ответ|відповідь|λέξη|מילה|كلمة|الكلمة|शब्द|単語|答え|单词|词语|答案|단어)$/;
const CLUE_NAME =
  /^(?:clues?|hints?|definitions?|questions?|meanings?|descriptions?|translations?|prompts?|hinweis|frage|bedeutung|beschreibung|indices?|définitions?|pistas?|definición|pregunta|indizio|definizione|domanda|dica|definição|pergunta|omschrijving|vraag|ledtråd|podpowiedź|definicja|ipucu|soru|подсказка|вопрос|определение|підказка|ορισμός|רמז|הגדרה|تلميح|संकेत|ヒント|意味|提示|线索|힌트|뜻)(?: text)?$/;

/** A sheet's title, its author and its date may stand above the header. */
const MAX_ROWS_ABOVE = 10;
const MAX_PAIRS_ABOVE = 2;

export interface Header {
  row: number;
  /** Column indexes, or -1 for a column that is not named as such. */
  answer: number;
  clue: number;
}

function nameIn(cell: string): string {
  return unwrapped(cell.slice(0, 60).replace(/ ?\(.*\)|[:_]/g, " ")).toLowerCase();
}

export function namesAnswers(cell: string): boolean {
  return ANSWER_NAME.test(nameIn(cell));
}

export function headerOf(rows: string[][]): Header | null {
  let pairsAbove = 0;
  let likely: Header | null = null;
  for (const [row, cells] of rows.slice(0, MAX_ROWS_ABOVE).entries()) {
    const filled = cells.filter(Boolean);
    if (filled.length < 2) continue;
    const answer = cells.findIndex(namesAnswers);
    const clue = cells.findIndex((cell) => CLUE_NAME.test(nameIn(cell)));
    const isLast = row === rows.length - 1;
    // Further down, "word: definition" is more likely an entry. On its own, "word, clue, grid" is a list.
    if (answer >= 0 && clue >= 0 && (!isLast || (pairsAbove === 0 && filled.length === 2))) {
      return pairsAbove <= MAX_PAIRS_ABOVE ? { row, answer, clue } : likely;
    }
    // "Planet, Description" and "Word, Spanish" have one telling name, which is enough at the very top.
    const areNames = filled.every((cell) => wordCount(cell) <= 2);
    const areCapitalised = filled.every((cell) => /^\p{Lu}\S*$/u.test(cell));
    const isOnTop = pairsAbove === 0 && !isLast;
    if (isOnTop && ((clue > 0 && areNames) || (answer >= 0 && areCapitalised))) likely = { row, answer, clue };
    if (!filled[0].endsWith(":")) pairsAbove++;
  }
  return likely;
}
