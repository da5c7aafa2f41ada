object Circuits:
  trait Circuit[A, B]:
    def step(x: A): Step[A, B]

  final case class Step[A, B](output: B, next: Circuit[A, B])

  def lift[A, B](f: A => B): Circuit[A, B] = new Circuit[A, B]:
    def step(x: A): Step[A, B] = Step(f(x), this)

  def chain[A, B, C](first: Circuit[A, B], second: Circuit[B, C]): Circuit[A, C] = x =>
    val y = first.step(x)
    val z = second.step(y.output)
    Step(z.output, chain(y.next, z.next))

  def combine[A, B, C, D](left: Circuit[A, B], right: Circuit[A, C])(f: (B, C) => D): Circuit[A, D] = x =>
    val a = left.step(x)
    val b = right.step(x)
    Step(f(a.output, b.output), combine(a.next, b.next)(f))

  def register[A](held: A): Circuit[A, A] = x => Step(held, register(x))

  def accumulate[A, S](state: S)(f: (S, A) => S): Circuit[A, S] = x =>
    val next = f(state, x)
    Step(next, accumulate(next)(f))

  def taps(weights: List[Long]): Circuit[Long, Long] = weights match
    case w :: rest => combine(lift((x: Long) => w * x), chain(register(0L), taps(rest)))(_ + _)
    case _ => lift(_ => 0L)

  def run(n: Long): Long =
    val seeds = accumulate[Long, Long](1L)((seed, tick) => (seed * 48271 + tick) % 2147483647)
    val noise = chain(seeds, lift((x: Long) => x % 201 - 100))
    val rising = combine(lift((x: Boolean) => x), register(false))((now, before) => now && !before)
    val counter = accumulate[Boolean, Long](0L)((count, pulse) => if pulse then count + 1 else count)
    val crossings = chain(lift((x: Long) => x > 0), chain(rising, counter))
    val envelope = accumulate[Long, Long](0L)((level, x) => Math.max(Math.abs(x), level * 15 / 16))
    var circuit = chain(noise, chain(taps(List(1L, 4L, 6L, 4L, 1L)), combine(crossings, envelope)(_ + _)))
    var check = 0L
    var tick = 1L
    while tick <= n do
      val step = circuit.step(tick)
      check = (check * 31 + step.output) % 1000000007
      circuit = step.next
      tick += 1
    check
