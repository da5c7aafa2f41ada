object Dice:
  final case class Outcome[A](value: A, weight: Long)

  def certainly[A](x: A): List[Outcome[A]] = Outcome(x, 1) :: Nil

  def bind[A, B](outcomes: List[Outcome[A]])(f: A => List[Outcome[B]]): List[Outcome[B]] =
    outcomes.flatMap(x => f(x.value).map(y => Outcome(y.value, x.weight * y.weight)))

  def die(sides: Long): List[Outcome[Long]] = Lists.range(1, sides).map(Outcome(_, 1))

  def roll(count: Long, sides: Long): List[Outcome[Long]] =
    if count == 0 then certainly(0L)
    else bind(die(sides))(x => bind(roll(count - 1, sides))(y => certainly(x + y)))

  def coin(heads: Long, tails: Long): List[Outcome[Boolean]] = Outcome(true, heads) :: Outcome(false, tails) :: Nil

  def attack(armour: Long): List[Outcome[Long]] = bind(die(20)): aim =>
    if aim < armour then Outcome(0L, 2160) :: Nil
    else bind(coin(1, 9))(critical => bind(roll(3, 6))(damage => certainly(if critical then 2 * damage else damage)))

  def expect[A](outcomes: List[Outcome[A]])(f: A => Long): Long =
    outcomes.foldLeft(0L)((total, x) => total + x.weight * f(x.value))

  def run(n: Long): Long =
    var check = 0L
    for k <- 1 to n.toInt do check = (check + expect(attack(k % 20))(x => Math.min(x, k % 40L))) % 1000000007
    check
