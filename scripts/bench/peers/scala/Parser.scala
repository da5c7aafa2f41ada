import scala.annotation.tailrec
import scala.collection.mutable.ListBuffer

object Parser:
  enum Token:
    case Number(value: Long)
    case Plus, Times, Open, Close

  enum Expr:
    case Literal(n: Long)
    case Sum(a: Expr, b: Expr)
    case Product(a: Expr, b: Expr)

  import Expr.*, Token.*

  private def chars(text: String): List[Char] =
    @tailrec def go(i: Int, rest: List[Char]): List[Char] = if i < 0 then rest else go(i - 1, text.charAt(i) :: rest)
    go(text.length - 1, Nil)

  private def isDigit(c: Char): Boolean = c >= '0' && c <= '9'

  @tailrec private def digits(value: Long, text: List[Char], tokens: ListBuffer[Token]): List[Char] = text match
    case c :: rest if isDigit(c) => digits(value * 10 + c - '0', rest, tokens)
    case _ =>
      tokens += Number(value)
      text

  @tailrec private def tokenise(text: List[Char], tokens: ListBuffer[Token]): List[Token] = text match
    case c :: rest =>
      c match
        case ' '             => tokenise(rest, tokens)
        case '+'             => tokenise(rest, tokens += Plus)
        case '*'             => tokenise(rest, tokens += Times)
        case '('             => tokenise(rest, tokens += Open)
        case ')'             => tokenise(rest, tokens += Close)
        case _ if isDigit(c) => tokenise(digits(0, text, tokens), tokens)
        case _               => sys.error("unexpected character")
    case _ => tokens.toList

  private def expression(tokens: List[Token]): (Expr, List[Token]) =
    val (left, rest) = term(tokens)
    moreTerms(left, rest)

  @tailrec private def moreTerms(left: Expr, tokens: List[Token]): (Expr, List[Token]) = tokens match
    case Plus :: next =>
      val (right, rest) = term(next)
      moreTerms(Sum(left, right), rest)
    case _ => (left, tokens)

  private def term(tokens: List[Token]): (Expr, List[Token]) =
    val (left, rest) = factor(tokens)
    moreFactors(left, rest)

  @tailrec private def moreFactors(left: Expr, tokens: List[Token]): (Expr, List[Token]) = tokens match
    case Times :: next =>
      val (right, rest) = factor(next)
      moreFactors(Product(left, right), rest)
    case _ => (left, tokens)

  private def factor(tokens: List[Token]): (Expr, List[Token]) = tokens match
    case Number(value) :: rest => (Literal(value), rest)
    case Open :: next =>
      expression(next) match
        case (inner, Close :: rest) => (inner, rest)
        case _                      => sys.error("expected )")
    case _ => sys.error("expected a number")

  private def value(expr: Expr): Long = expr match
    case Literal(n)    => n
    case Sum(a, b)     => (value(a) + value(b)) % 1000000007
    case Product(a, b) => value(a) * value(b) % 1000000007

  private def source(depth: Long, seed: Long): String =
    def part(k: Long) = source(depth - 1, (seed * 31 + k) % 1000003)
    if depth == 0 then (seed % 1000).toString else "(" + part(1) + " + " + part(2) + " * " + part(3) + ")"

  def run(n: Long): Long =
    var total = 0L
    var seed = 1L
    while seed <= n do
      total = (total + value(expression(tokenise(chars(source(5, seed)), new ListBuffer[Token]))._1)) % 1000000007
      seed += 1
    total
