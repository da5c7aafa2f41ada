import scala.annotation.tailrec

object Mandelbrot:
  inline val One = 16777216L

  final case class Complex(re: Long, im: Long):
    def +(b: Complex): Complex = Complex(re + b.re, im + b.im)
    def *(b: Complex): Complex = Complex((re * b.re - im * b.im) / One, (re * b.im + im * b.re) / One)
    def escaped: Boolean = re * re + im * im > 4 * One * One

  def escapeTime(limit: Int, c: Complex): Long =
    @tailrec def go(i: Int, z: Complex): Long = if i == limit || z.escaped then i else go(i + 1, z * z + c)
    go(0, Complex(0, 0))

  def sumBelow(n: Long)(f: Long => Long): Long =
    @tailrec def go(i: Long, total: Long): Long = if i == n then total else go(i + 1, total + f(i))
    go(0, 0)

  def run(n: Long): Long =
    def scale(i: Long) = 3 * One * i / n
    def point(x: Long, y: Long) = Complex(scale(x) - 2 * One, scale(y) - 3 * One / 2)
    sumBelow(n)(y => sumBelow(n)(x => escapeTime(255, point(x, y))))
