import scala.annotation.tailrec

object Pretty:
  sealed abstract class Doc
  final case class Text(size: Long, text: String) extends Doc
  case object Line extends Doc
  final case class Cat(left: Doc, right: Doc) extends Doc
  final case class Nest(more: Long, doc: Doc) extends Doc
  final case class Group(doc: Doc) extends Doc
  final case class Item(indent: Long, flat: Boolean, doc: Doc)

  private def text(s: String): Doc = Text(s.length, s)

  @tailrec private def fits(room: Long, items: List[Item]): Boolean =
    if room < 0 then false
    else
      items match
        case Item(indent, flat, doc) :: rest =>
          doc match
            case Text(size, _) => fits(room - size, rest)
            case Cat(a, b) => fits(room, Item(indent, flat, a) :: Item(indent, flat, b) :: rest)
            case Nest(_, a) => fits(room, Item(indent, flat, a) :: rest)
            case Group(a) => fits(room, Item(indent, flat, a) :: rest)
            case Line => !flat || fits(room - 1, rest)
        case _ => true

  private def render(width: Long, document: Doc): String =
    val out = new java.lang.StringBuilder
    @tailrec def spaces(count: Long): Unit =
      if count > 0 then
        out.append(' ')
        spaces(count - 1)
    @tailrec def go(column: Long, items: List[Item]): String = items match
      case Item(indent, flat, doc) :: rest =>
        doc match
          case Text(size, s) =>
            out.append(s)
            go(column + size, rest)
          case Cat(a, b) => go(column, Item(indent, flat, a) :: Item(indent, flat, b) :: rest)
          case Nest(more, a) => go(column, Item(indent + more, flat, a) :: rest)
          case Group(a) =>
            go(column, Item(indent, flat || fits(width - column, Item(indent, true, a) :: rest), a) :: rest)
          case Line =>
            if flat then
              out.append(' ')
              go(column + 1, rest)
            else
              out.append('\n')
              spaces(indent)
              go(indent, rest)
      case _ => out.toString
    go(0, Item(0, false, document) :: Nil)

  private def call(depth: Long, seed: Long): Doc =
    val r = seed * 48271 % 2147483647
    if depth == 0 then text((r % 1000).toString)
    else
      val arguments = Lists.range(1, r % 4).foldLeft(call(depth - 1, r)): (docs, i) =>
        Cat(docs, Cat(text(","), Cat(Line, call(depth - 1, r + i))))
      Group(Cat(text(s"f${r % 100}("), Cat(Nest(2, arguments), text(")"))))

  def run(n: Long): Long =
    var total = 0L
    for k <- 1 to n.toInt do
      val doc = call(6, k)
      for w <- 2 to 12 do total = (total * 31 + render(10L * w, doc).split("\n").length) % 1000000007
    total
