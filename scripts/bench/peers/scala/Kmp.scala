object Kmp:
  trait Step:
    def on(c: Char): State

  final class State(val accepts: Boolean, val step: Step)

  def states(pattern: String, at: Int, fallback: Step): State =
    if at == pattern.length then State(true, fallback)
    else
      val wanted = pattern.charAt(at)
      val matched = new Lazy[State](() => states(pattern, at + 1, fallback.on(wanted).step))
      State(false, c => if c == wanted then matched.force() else fallback.on(c))

  def automaton(pattern: String): State =
    lazy val start: State = states(pattern, 0, _ => start)
    start

  def occurrences(pattern: String, text: String): Long =
    var state = automaton(pattern)
    var count = 0L
    var i = 0
    while i < text.length do
      state = state.step.on(text.charAt(i))
      if state.accepts then count += 1
      i += 1
    count

  def strand(size: Long, first: Long): String =
    val bases = new java.lang.StringBuilder
    var seed = first
    while bases.length < size do
      bases.append("ACGT".charAt((seed % 4).toInt))
      seed = seed * 48271 % 2147483647
    bases.toString

  def run(n: Long): Long =
    val text = strand(10000, 1)
    Lists.range(1, n).foldLeft(0L)((total, k) => total + occurrences(strand(3 + k % 5, k * 7919), text))
