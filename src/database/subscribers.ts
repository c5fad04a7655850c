import type { ChangeFeed } from "./database.ts";

/** The change feed within one process. */
export class Subscribers implements ChangeFeed {
  readonly #byTopic = new Map<string, Set<{ wake: () => void }>>();

  publish(topic: string): void {
    this.#byTopic.get(topic)?.forEach(({ wake }) => wake());
  }

  subscribe(topic: string, wake: () => void): () => void {
    const subscriber = { wake };
    const subscribers = this.#byTopic.get(topic) ?? new Set();
    this.#byTopic.set(topic, subscribers.add(subscriber));
    return () => {
      if (subscribers.delete(subscriber) && subscribers.size === 0) this.#byTopic.delete(topic);
    };
  }

  wakeAll(): void {
    for (const topic of [...this.#byTopic.keys()]) this.publish(topic);
  }
}
