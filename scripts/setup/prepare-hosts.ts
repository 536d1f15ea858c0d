import { obtainElectron } from './electron-binary';
import { installSystemPackages } from './install-system-packages';

// This runs as a separate process, so that its downloads overlap with the checks that need no window.
installSystemPackages(obtainElectron());
