import { app } from "./http/app";

export default { fetch: app.fetch };
