import { testGoldenReplays } from '../testing/golden-suite';

testGoldenReplays();
