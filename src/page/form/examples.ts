import { byId } from "../elements";
import { chosenMode, type Mode } from "./fields";
import { replaceSource } from "./source";

const EXAMPLES: Record<Mode, string> = {
  wordsearch: "mercury venus earth mars jupiter saturn uranus neptune comet orbit galaxy moon",
  crossword: `sun: The star nearest to us
moon: It pulls the tides
comet: An icy visitor with a tail
orbit: The path of one body round another
Saturn: The planet with the brightest rings
Mars: The red planet
Milky Way: Our own galaxy
eclipse: One body hiding another
crater: A hollow left by an impact
telescope: It makes far things look near
meteor: A shooting star
rocket: A ride into space`,
  prose: `The lighthouse stood on a rock at the end of the island, and Nora had kept it for eleven years. Every evening \
she climbed the narrow stairs, polished the great lens and lit the lamp. Ships passed far out at sea, carrying tea, \
timber and letters to towns that she had never seen.

One winter night a storm tore the door from its hinges and the flame went out. Nora could hear a bell ringing somewhere \
near the reef. She found a dry match in her coat, knelt out of the wind and tried again. The wick caught, and the beam \
swept across the water just in time for a small boat to turn aside.

In the morning the air was calm and seals lay asleep on the sand. An old sailor rowed ashore with a basket of oranges, \
a loaf of bread and a ginger kitten. He said that his crew owed her their lives. Nora made him eat some soup, and they \
sat on the step and told stories until the tide rose.`,
};

export function setUpExamples(): void {
  byId("example").addEventListener("click", () => replaceSource(EXAMPLES[chosenMode()], "auto"));
}
