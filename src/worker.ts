import { app } from "./http/app";
import { warmUp } from "./http/warm-up";

warmUp();

export default { fetch: app.fetch };
