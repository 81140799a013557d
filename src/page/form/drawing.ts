// All that draws, gathered so that it loads as one piece, and only once there is a puzzle.
export { gridPicture } from "../../output/picture";
export { fitsQrCode } from "../../output/qr-code";
export { svgPages } from "../../output/svg";
