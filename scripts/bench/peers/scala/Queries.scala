object Queries:
  final case class Order(buyer: Long, price: Long, day: Long)
  final case class Customer(id: Long, region: Long)

  trait Query[A]:
    def feed(emit: A => Unit): Unit

    def where(p: A => Boolean): Query[A] = emit => feed(row => if p(row) then emit(row))

    def select[B](f: A => B): Query[B] = emit => feed(row => emit(f(row)))

    def joinOn[B](right: Query[B])(matches: (A, B) => Boolean): Query[(A, B)] =
      emit => feed(a => right.feed(b => if matches(a, b) then emit((a, b))))

    def unionAll(second: Query[A]): Query[A] = emit =>
      feed(emit)
      second.feed(emit)

  val orders = Lists.range(1, 1000).map(i => Order(i * 37 % 60, i * 7919 % 1000, i % 365))
  val customers = Lists.range(0, 59).map(i => Customer(i, i % 5))

  def scan[A](rows: List[A]): Query[A] = emit => rows.foreach(emit)

  def total(query: Query[Long]): Long =
    var result = 0L
    query.feed(result += _)
    result

  def report(k: Long): Long =
    val recent = scan(orders).where(_.day >= k % 365)
    val local = scan(customers).where(_.region == k % 5)
    val sales = recent.joinOn(local)(_.buyer == _.id).select((o, c) => o.price * (c.region + 1))
    val fees = scan(orders).where(_.price > k % 1000).select(_.price / 10)
    total(sales.unionAll(fees))

  def run(n: Long): Long = Lists.range(1, n).map(report).sum
