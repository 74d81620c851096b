import * as core from '@snake/core';
import * as bots from '@snake/core/bots';
import * as replay from '@snake/core/replay';
import * as snake from '@snake/react';
import * as react from 'react';
import * as server from 'react-dom/server';
import runEntryPoints from './run-entry-points.cjs';

runEntryPoints({ core, bots, replay, snake, react, server });
