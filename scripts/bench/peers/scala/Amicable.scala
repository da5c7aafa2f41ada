object Amicable:
  sealed abstract class Kind
  case object Deficient extends Kind
  case object Abundant extends Kind
  case object Perfect extends Kind
  final case class Paired(partner: Long) extends Kind

  def aliquot(n: Long): Long =
    var rest = n
    var product = 1L
    var p = 2L
    while p * p <= rest do
      var powers = 1L
      while rest % p == 0 do
        rest /= p
        powers = powers * p + 1
      product *= powers
      p += (if p == 2 then 1 else 2)
    if rest > 1 then product *= rest + 1
    product - n

  def classify(n: Long): Kind =
    val s = aliquot(n)
    if s == n then Perfect
    else if s < n then Deficient
    else if aliquot(s) == n then Paired(s)
    else Abundant

  def run(n: Long): Long =
    var total = 0L
    var k = 2L
    while k <= n do
      classify(k) match
        case Deficient => ()
        case Abundant => total += 1
        case Perfect => total += k
        case Paired(partner) => total += k + partner
      k += 1
    total
