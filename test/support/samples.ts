export const ANIMALS = "otter badger heron weasel falcon salmon beaver marten lizard toad stoat raven";

export const CLUES = `planet: It circles a star
comet: It grows a tail, now and then
meteor: A streak in the night
orbit: A path round and round
crater: A dent in the Moon
`;

export const STORY = `The keeper climbed the tower every evening to light the great lamp. Ships passed far out at sea, and
their sailors never learned her name. One winter a storm broke the window, so she stood there until morning with a
lantern in each hand. Later a letter arrived from a captain, who thanked her for the steady light.
`;
