/** Gives a function that runs tasks one after another, however fast they are asked for. */
export function taskQueue(): <Answer>(task: () => Promise<Answer>) => Promise<Answer> {
  let queue: Promise<unknown> = Promise.resolve()
  return (task) => {
    const done = queue.then(task)
    queue = done.catch(() => {})
    return done
  }
}
