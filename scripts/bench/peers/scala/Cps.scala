import scala.annotation.tailrec

/** Calls to continuations go through a trampoline. */
object Cps:
  trait Cont[R]:
    def apply(value: Long): Step[R]

  sealed abstract class Step[R]
  final case class Resume[R](k: Cont[R], value: Long) extends Step[R]
  final case class Done[R](result: R) extends Step[R]

  // The outer tail call becomes a jump; @tailrec would reject the calls inside the continuations.
  private def tak[R](x: Long, y: Long, z: Long, k: Cont[R]): Step[R] =
    if y < x then
      tak[R](x - 1, y, z, a => tak[R](y - 1, z, x, b => tak[R](z - 1, x, y, c => tak[R](a, b, c, k))))
    else Resume[R](k, z)

  @tailrec private def trampoline[R](step: Step[R]): R = step match
    case Resume(k, value) => trampoline[R](k(value))
    case Done(result)     => result

  def run(n: Long): Long = trampoline[Long](tak[Long](3 * n, 2 * n, n, r => Done[Long](r)))
