object Cryptarithm:
  inline def choose(digits: List[Long])(inline f: (Long, List[Long]) => List[Long]): List[Long] =
    digits.flatMap(d => f(d, digits.filter(_ != d)))

  def number(digits: Array[Long]): Long =
    var a = 0L
    var i = 0
    while i < digits.length do
      a = 10 * a + digits(i)
      i += 1
    a

  def solutions(k: Long): List[Long] =
    choose(Lists.range(0, 9)): (s, nine) =>
      if s == 0 then Nil
      else
        choose(nine): (m, eight) =>
          if m == 0 then Nil
          else
            choose(eight): (e, seven) =>
              choose(seven): (n, six) =>
                choose(six): (d, five) =>
                  choose(five): (o, four) =>
                    choose(four): (r, three) =>
                      three.flatMap: y =>
                        val money = number(Array(m, o, n, e, y))
                        val total = number(Array(s, e, n, d)) + number(Array(m, o, r, e)) + k
                        if total == money then money :: Nil else Nil

  def run(n: Long): Long = Lists.range(0, n - 1).flatMap(solutions).foldLeft(0L)(_ + _)
