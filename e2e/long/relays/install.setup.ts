import { test as setup } from '@playwright/test';
import { findServer, SERVERS } from './sandbox.ts';

setup('find or install Mosquitto, NATS and nginx', () => {
  for (const name of SERVERS) findServer(name);
});
