// The only import of the toolkit. It is large and no longer maintained, so controls.tsx loads it late and hides it.
import { provideVSCodeDesignSystem, vsCodeButton } from '@vscode/webview-ui-toolkit';

provideVSCodeDesignSystem().register(vsCodeButton());
