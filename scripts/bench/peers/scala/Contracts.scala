object Contracts:
  type Contract = (Long, Long) => Long

  val share: Contract = (_, price) => price

  def cash(amount: Long): Contract = (_, _) => amount
  def give(c: Contract): Contract = (day, price) => -c(day, price)
  def both(a: Contract, b: Contract): Contract = (day, price) => a(day, price) + b(day, price)
  def either(a: Contract, b: Contract): Contract = (day, price) => Math.max(a(day, price), b(day, price))
  def scale(k: Long, c: Contract): Contract = (day, price) => k * c(day, price)

  def provided(test: (Long, Long) => Boolean, c: Contract): Contract =
    (day, price) => if test(day, price) then c(day, price) else 0L

  def expect(maturity: Long, c: Contract, day: Long, price: Long): Long =
    if day >= maturity then c(day, price)
    else (expect(maturity, c, day + 1, price * 105 / 100) + expect(maturity, c, day + 1, price * 95 / 100)) / 2

  def at(maturity: Long, c: Contract): Contract = (day, price) => expect(maturity, c, day, price)
  def call(strike: Long): Contract = either(both(share, give(cash(strike))), cash(0))
  def put(strike: Long): Contract = either(both(cash(strike), give(share)), cash(0))

  def portfolio(k: Long): Contract =
    val strike = 9000 + k % 2000
    List(
      at(10, both(call(strike), give(call(strike + 500)))),
      at(9, scale(3, provided((_, price) => price > 8000, put(strike)))),
      at(4, either(at(10, call(strike)), at(8, put(strike)))),
    ).foldLeft(cash(k))(both)

  def run(n: Long): Long = Lists.range(1, n).map(k => portfolio(k)(0, 10000 + k % 97)).sum
