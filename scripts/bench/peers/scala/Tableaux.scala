object Tableaux:
  def bump(x: Long, row: List[Long]): (Option[Long], List[Long]) = row match
    case y :: rest =>
      if x < y then (Some(y), x :: rest)
      else
        val after = bump(x, rest)
        (after._1, y :: after._2)
    case _ => (None, x :: Nil)

  def insert(tableau: List[List[Long]], x: Long): List[List[Long]] = tableau match
    case row :: below =>
      bump(x, row) match
        case (Some(y), changed) => changed :: insert(below, y)
        case (_, longer) => longer :: below
    case _ => (x :: Nil) :: Nil

  def interleavings[A](x: A, ys: List[A]): List[List[A]] = ys match
    case y :: rest => (x :: ys) :: interleavings(x, rest).map(y :: _)
    case _ => (x :: Nil) :: Nil

  def permutations[A](xs: List[A]): List[List[A]] = xs match
    case x :: rest => permutations(rest).flatMap(interleavings(x, _))
    case _ => Nil :: Nil

  def digest(check: Long, tableau: List[List[Long]]): Long =
    tableau.foldLeft(check)((a, row) => (a * 31 + row.length * row.foldLeft(0L)(_ + _)) % 1000000007)

  def run(n: Long): Long =
    var check = 0L
    for k <- 1 to n.toInt do
      val start = List[Long](k % 9, k % 7, k % 5).foldLeft(List.empty[List[Long]])(insert)
      for word <- permutations(Lists.range(1, 7)) do check = digest(check, word.foldLeft(start)(insert))
    check
