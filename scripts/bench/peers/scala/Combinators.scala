object Combinators:
  enum Value:
    case Number(n: Long)
    case Word(letters: List[Char])
    case Items(values: List[Value])
  import Value.*

  type Rule[A] = List[Char] => Option[(A, List[Char])]

  def pure[A](x: A): Rule[A] = input => Some((x, input))

  def bind[A, B](p: Rule[A])(f: A => Rule[B]): Rule[B] = input => p(input) match
    case Some((x, rest)) => f(x)(rest)
    case _               => None

  def either[A](p: Rule[A], q: Rule[A]): Rule[A] = input =>
    val parsed = p(input)
    if parsed.isEmpty then q(input) else parsed

  def mapped[A, B](p: Rule[A])(f: A => B): Rule[B] = bind(p)(x => pure(f(x)))

  def between(low: Char, high: Char): Rule[Char] =
    case c :: rest if low <= c && c <= high => Some((c, rest))
    case _                                  => None

  def symbol(c: Char): Rule[Char] = between(c, c)

  def many[A](p: Rule[A]): Rule[List[A]] = either(some(p), pure(Nil))

  def some[A](p: Rule[A]): Rule[List[A]] = bind(p)(x => mapped(many(p))(x :: _))

  def separated[A, S](separator: Rule[S], p: Rule[A]): Rule[List[A]] =
    bind(p)(x => mapped(many(bind(separator)(_ => p)))(x :: _))

  val number: Rule[Value] = mapped(some(between('0', '9')))(digits => Number(digits.foldLeft(0L)(_ * 10 + _ - '0')))
  val word: Rule[Value] = mapped(some(between('a', 'z')))(Word(_))
  val items: Rule[Value] =
    bind(symbol('['))(_ => bind(separated(symbol(','), value))(xs => mapped(symbol(']'))(_ => Items(xs))))
  val value: Rule[Value] = either(number, either(word, items))

  def weight(value: Value): Long = value match
    case Number(n)     => n
    case Word(letters) => letters.length
    case Items(values) => values.foldLeft(1L)((total, v) => (total * 31 + weight(v)) % 1000000007)

  def source(depth: Int, seed: Long): String =
    if depth == 0 then (if seed % 3 == 0 then "lambda" else seed.toString)
    else Lists.range(1, 4).map(k => source(depth - 1, (seed * 31 + k) % 100003)).mkString("[", ",", "]")

  def round(seed: Long): Long = value(source(4, seed).toList) match
    case Some((v, Nil)) => weight(v)
    case _              => throw new IllegalStateException("syntax error")

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)(_ + round(_))
