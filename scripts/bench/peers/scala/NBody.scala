import scala.annotation.tailrec

object NBody:
  final case class Vec(x: Long, y: Long, z: Long):
    def +(v: Vec): Vec = Vec(x + v.x, y + v.y, z + v.z)
    def -(v: Vec): Vec = Vec(x - v.x, y - v.y, z - v.z)
    def *(k: Long): Vec = Vec(k * x, k * y, k * z)
    def dot(v: Vec): Long = x * v.x + y * v.y + z * v.z
    def shrink: Vec = Vec(x / 65536, y / 65536, z / 65536)

  final case class Body(mass: Long, position: Vec, velocity: Vec)

  private def root(square: Long): Long =
    @tailrec def improve(guess: Long): Long =
      val better = (guess + square / guess) / 2
      if better >= guess then guess else improve(better)
    improve(square / 262144 + 65537)

  private def pull(body: Body, other: Body): Vec =
    val d = other.position - body.position
    val square = d.dot(d) + 1000000000
    d * (other.mass * 1000000000000L / square * 65536 / root(square))

  private def step(bodies: List[Body]): List[Body] = bodies.map: body =>
    val total = bodies.foldLeft(Vec(0, 0, 0))((a, other) => a + pull(body, other))
    val v = body.velocity + total.shrink.shrink
    Body(body.mass, body.position + (v * 256).shrink, v)

  private def start(k: Long): Body =
    def at(a: Long) = (k * k * a % 201 - 100) * 1000
    Body(1000 + 100 * k, Vec(at(37), at(59), at(83)), Vec(0, 0, 0))

  @tailrec private def simulate(steps: Long, bodies: List[Body]): List[Body] =
    if steps == 0 then bodies else simulate(steps - 1, step(bodies))

  def run(n: Long): Long =
    simulate(n, Lists.range(1, 12).map(start)).foldLeft(0L): (a, body) =>
      (a * 31 + Math.abs(body.position.dot(Vec(1, 3, 5)))) % 1000000007
