/** A clock that moves only when told to. */
export class FakeClock {
  private time = 0
  private waits = []

  now = () => this.time

  after = (ms, act) => {
    const wait = { at: this.time + ms, act }
    this.waits.push(wait)
    return () => void (this.waits = this.waits.filter((other) => other !== wait))
  }

  get pending() {
    return this.waits.length
  }

  /** Runs the next wait that is due within `ms`, and what it sets off. Returns false if there is none. */
  async next(ms = Infinity) {
    const [wait] = this.waits.sort((a, b) => a.at - b.at)
    if (!wait || wait.at > this.time + ms) return false
    this.waits.shift()
    this.time = wait.at
    wait.act()
    await new Promise(setImmediate)
    return true
  }

  async advance(ms) {
    const end = this.time + ms
    while (await this.next(end - this.time));
    this.time = end
  }
}
