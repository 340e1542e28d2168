// What a host or a guest is given in order to reach the others. Tests give their own.

/** To the relay. It stays `unreachable` while further tries are made. */
export type Connection = 'connecting' | 'connected' | 'unreachable';

export interface ChannelListener {
  onPacket(packet: Uint8Array): void;
  onConnection(connection: Connection): void;
}

/** It may lose, double, delay and reorder what is sent. */
export interface Channel {
  send(topic: string, packet: Uint8Array): void;
  close(): void;
}

/** Opens a channel that hears one topic. It calls the listener only after it has returned. */
export type OpenChannel = (topic: string, listener: ChannelListener) => Channel;

export interface Clock {
  /** In milliseconds, from any start. */
  now(): number;
  /** Answers a function that cancels the job. */
  after(delay: number, job: () => void): () => void;
}

export interface Network {
  readonly openChannel: OpenChannel;
  readonly clock: Clock;
}
