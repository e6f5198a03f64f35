export class Emitter<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  /** Returns a way to stop. */
  readonly on = (listener: (value: Value) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** A listener's fault is reported, and never reaches the caller, which may be in the middle of a send. */
  emit(value: Value): void {
    for (const listener of this.listeners) {
      try {
        listener(value);
      } catch (error) {
        console.error(error);
      }
    }
  }
}
