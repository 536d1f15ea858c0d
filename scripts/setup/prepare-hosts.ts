import { obtainElectron } from './electron-binary';
import { installSystemPackages } from './install-system-packages';

// A program of its own, so that its downloads run beside the checks that need no window.
installSystemPackages(obtainElectron());
