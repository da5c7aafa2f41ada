object StateMonad:
  type State[S, A] = S => (A, S)

  def pure[S, A](x: A): State[S, A] = s => (x, s)

  def bind[S, A, B](m: State[S, A])(f: A => State[S, B]): State[S, B] = s =>
    val result = m(s)
    f(result._1)(result._2)

  def get[S]: State[S, S] = s => (s, s)
  def put[S](s: S): State[S, Unit] = _ => ((), s)

  def label(t: Tree[Long]): State[Long, Tree[Long]] = t match
    case Leaf(x)    => bind(get[Long])(i => bind(put[Long](i + 1))(_ => pure[Long, Tree[Long]](Leaf(x + i))))
    case Node(l, r) => bind(label(l))(a => bind(label(r))(b => pure[Long, Tree[Long]](Node(a, b))))

  def build(depth: Long): Tree[Long] = if depth == 0 then Leaf(1000L) else Node(build(depth - 1), build(depth - 1))

  def total(t: Tree[Long]): Long = t match
    case Leaf(x)    => x
    case Node(l, r) => total(l) + total(r)

  def run(n: Long): Long =
    val tree = build(12)
    var check = 0L
    var k = 1L
    while k <= n do
      check = (check + total(label(tree)(k)._1)) % 1000000007
      k += 1
    check
