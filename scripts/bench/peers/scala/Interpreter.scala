import scala.annotation.tailrec

object Interpreter:
  enum Operator:
    case Add, Subtract, Multiply, Remainder, Less

  enum Expr:
    case Num(n: Long)
    case Var(name: String)
    case Binary(operator: Operator, a: Expr, b: Expr)
    case If(test: Expr, yes: Expr, no: Expr)
    case Lambda(x: String, body: Expr)
    case Rec(f: String, x: String, body: Expr)
    case Apply(f: Expr, a: Expr)
    case Let(x: String, a: Expr, body: Expr)

  enum Value:
    case Number(n: Long)
    case Closure(x: String, body: Expr, env: Env)
    case Recursive(f: String, x: String, body: Expr, env: Env)

  type Env = List[(String, Value)]

  import Expr.*, Operator.*, Value.*

  @tailrec private def lookup(name: String, env: Env): Value = env match
    case (key, value) :: rest => if key == name then value else lookup(name, rest)
    case _                    => sys.error("unbound: " + name)

  private def number(value: Value): Long = value match
    case Number(n) => n
    case _         => sys.error("not a number")

  private def operate(operator: Operator, a: Long, b: Long): Long = operator match
    case Add       => a + b
    case Subtract  => a - b
    case Multiply  => a * b
    case Remainder => a % b
    case Less      => if a < b then 1 else 0

  private def eval(env: Env, expr: Expr): Value = expr match
    case Num(n)                 => Number(n)
    case Var(name)              => lookup(name, env)
    case Binary(operator, a, b) => Number(operate(operator, number(eval(env, a)), number(eval(env, b))))
    case If(test, yes, no)      => eval(env, if number(eval(env, test)) != 0 then yes else no)
    case Lambda(x, body)        => Closure(x, body, env)
    case Rec(f, x, body)        => Recursive(f, x, body, env)
    case Apply(f, a)            => call(eval(env, f), eval(env, a))
    case Let(x, a, body)        => eval((x, eval(env, a)) :: env, body)

  private def call(function: Value, argument: Value): Value = function match
    case Closure(x, body, env)      => eval((x, argument) :: env, body)
    case Recursive(f, x, body, env) => eval((x, argument) :: (f, function) :: env, body)
    case _                          => sys.error("not a function")

  def run(n: Long): Long =
    val twice = Lambda("f", Lambda("x", Apply(Var("f"), Apply(Var("f"), Var("x")))))
    val step = Lambda("x", Binary(Remainder, Binary(Add, Binary(Multiply, Var("x"), Num(31)), Num(7)), Num(101)))
    def below(k: Long) = Apply(Var("tree"), Binary(Subtract, Var("n"), Num(k)))
    val leaf = Apply(Apply(Var("twice"), Var("step")), Var("n"))
    val tree = Rec("tree", "n", If(Binary(Less, Var("n"), Num(2)), leaf, Binary(Add, below(1), below(2))))
    number(eval(Nil, Let("twice", twice, Let("step", step, Apply(tree, Num(n))))))
