object RbTree:
  final val Red = true
  final val Black = false

  sealed abstract class Map[+K, +V]
  case object Empty extends Map[Nothing, Nothing]
  final case class Branch[+K, +V](color: Boolean, left: Map[K, V], key: K, value: V, right: Map[K, V]) extends Map[K, V]

  def balance[K, V](c: Boolean, l: Map[K, V], k: K, v: V, r: Map[K, V]): Map[K, V] =
    if c == Red then Branch(c, l, k, v, r)
    else
      l match
        case Branch(Red, Branch(Red, a, xk, xv, b), yk, yv, m) =>
          Branch(Red, Branch(Black, a, xk, xv, b), yk, yv, Branch(Black, m, k, v, r))
        case Branch(Red, a, xk, xv, Branch(Red, b, yk, yv, m)) =>
          Branch(Red, Branch(Black, a, xk, xv, b), yk, yv, Branch(Black, m, k, v, r))
        case _ =>
          r match
            case Branch(Red, Branch(Red, b, yk, yv, m), zk, zv, d) =>
              Branch(Red, Branch(Black, l, k, v, b), yk, yv, Branch(Black, m, zk, zv, d))
            case Branch(Red, b, yk, yv, Branch(Red, m, zk, zv, d)) =>
              Branch(Red, Branch(Black, l, k, v, b), yk, yv, Branch(Black, m, zk, zv, d))
            case _ => Branch(c, l, k, v, r)

  def insert[K, V](less: (K, K) => Boolean, key: K, value: V, map: Map[K, V]): Map[K, V] =
    def go(t: Map[K, V]): Map[K, V] = t match
      case Branch(c, l, k, v, r) =>
        if less(key, k) then balance[K, V](c, go(l), k, v, r)
        else if less(k, key) then balance[K, V](c, l, k, v, go(r))
        else Branch[K, V](c, l, key, value, r)
      case _ => Branch[K, V](Red, Empty, key, value, Empty)
    go(map) match
      case Branch(_, l, k, v, r) => Branch[K, V](Black, l, k, v, r)
      case _                     => Empty

  def foldMap[A, K, V](f: (A, K, V) => A, acc: A, t: Map[K, V]): A = t match
    case Branch(_, l, k, v, r) => foldMap[A, K, V](f, f(foldMap[A, K, V](f, acc, l), k, v), r)
    case _                     => acc

  def run(n: Long): Long =
    var map: Map[Long, Long] = Empty
    var i = 1L
    while i <= n do
      map = insert[Long, Long]((a, b) => a < b, i * 7919 % 50021, i, map)
      i += 1
    foldMap[Long, Long, Long]((a, k, v) => (a * 31 + k + v) % 1000000007, 0L, map)
