import { execSync } from 'node:child_process';
import { findChromium } from '../tests/support/chromium';

if (!findChromium()) execSync('playwright install chromium --no-shell', { stdio: 'inherit' });
