import { registerFormHandlers } from "./actions.js";
import { registerComposerHandlers } from "./composer.js";
import { scrollToEnd } from "./feed.js";
import { registerMessageHandlers } from "./messages.js";
import { initializeUserSelector } from "./users.js";

registerFormHandlers(scrollToEnd);
registerMessageHandlers();
registerComposerHandlers();
initializeUserSelector();
