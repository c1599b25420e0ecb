import type { ClientMessage, Request, Result, Screen, ServerMessage } from '../server/protocol.ts';

const RETRY_MS = 1000;
const OFFLINE = 'The practice server is not running. Start it again, and this page will go on.';

interface Listeners {
  onScreen(screen: Screen): void;
  onStatus(isOnline: boolean): void;
}

/** The socket to the practice server, which reopens itself. */
export class Connection {
  readonly #pending = new Map<number, { resolve(result: Result): void; reject(error: Error): void }>();
  #socket: WebSocket;
  #serial = 0;

  constructor(private readonly listeners: Listeners) {
    this.#socket = this.#open();
  }

  /** Rejects with a sentence that is fit to show. */
  send(personId: string | undefined, request: Request): Promise<Result> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.reject(new Error(OFFLINE));
    const message: ClientMessage = { serial: ++this.#serial, personId, request };
    this.#socket.send(JSON.stringify(message));
    return new Promise((resolve, reject) => this.#pending.set(message.serial, { resolve, reject }));
  }

  #open(): WebSocket {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = () => this.listeners.onStatus(true);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => {
      for (const { reject } of this.#pending.values()) reject(new Error(OFFLINE));
      this.#pending.clear();
      this.listeners.onStatus(false);
      setTimeout(() => {
        this.#socket = this.#open();
      }, RETRY_MS);
    };
    return socket;
  }

  #receive(message: ServerMessage): void {
    if ('screen' in message) {
      this.listeners.onScreen(message.screen);
      return;
    }
    const pending = this.#pending.get(message.serial);
    this.#pending.delete(message.serial);
    if ('error' in message) pending?.reject(new Error(message.error));
    else pending?.resolve(message.result);
  }
}
