export const HELP = `Make word searches and crosswords from a word list.

Usage
  wordloom wordsearch FILE [flags]    make a word search (FILE may be - for stdin)
  wordloom crossword FILE [flags]     make a crossword
  wordloom check PUZZLE SOLUTION      verify a word search's two text files
  wordloom                            choose from a menu
  wordloom --help | --version

Reading
  --words TEXT         the list itself, in place of FILE
  --text               crossword: read FILE as prose, and take words and clues from it
  --min-length N       with --text: the shortest word to take (3)
  --max-length N       with --text: the longest (the grid's longer side)
  --split HOW          auto, words, lines, commas or clues (auto)
  --encoding LABEL     such as windows-1252, for a file with no byte order mark (utf-8)
  --lang TAG           such as tr or es: case rules, filler, rude words (from the script)
  --accents WHAT       keep or fold (keep)

The puzzle
  --seed TEXT          the same seed gives the same puzzle (random, shown on stderr)
  --engine N           the generator's version (the newest)
  --effort HOW         draft, standard or best (standard)
  --rows N, --cols N   fix a side, from 1 to 200 (the smallest found)
  --level LEVEL        word search: easy, medium, hard or expert (expert)
  --directions LIST    word search: such as E,S,SE (by level)
  --wrap, --no-wrap    word search: whether words wrap round the edges (by level)
  --blocked WORDS      more words that must not appear by chance
  --title TEXT
  --kind KIND          if given, it must agree with the command
  --strict             fail, and write nothing, if a word is unplaced or a quota missed

Writing (with none of the first three: both texts, on stdout)
  --puzzle FILE        the puzzle alone, as text or in the format of its extension
  --solution FILE      the solution alone, likewise
  --out FILE           in the format of its extension; may be repeated
  --format FORMAT      json, txt, svg, pdf, ipuz or puz, for stdout or another extension
  --view VIEW          puzzle, solution or both (puzzle; both for PDF and text on stdout)
  --paper SIZE         a4 or letter (a4)
  --print SIZE         normal or large (normal)
  --letters CASE       lower or upper (lower in text, upper when drawn)
  --base-url URL       your Wordloom site, for the QR code on a sheet

Checking
  --no-quotas          show the expert level's quotas, but do not fail on them
  --encoding LABEL     as above

Exit status: 0 done, 1 refused or failed the check, 2 wrong call.

Examples
  wordloom wordsearch animals.txt --level easy --title Animals --out animals.pdf
  wordloom crossword --text story.txt --puzzle puzzle.txt --solution solution.txt
`;
