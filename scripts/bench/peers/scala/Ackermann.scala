object Ackermann:
  // The two tail calls become jumps; @tailrec would reject the inner call.
  private def ack(x: Long, y: Long): Long =
    if x == 0 then y + 1
    else if y == 0 then ack(x - 1, 1)
    else ack(x - 1, ack(x, y - 1))

  def run(n: Long): Long = ack(3, n)
