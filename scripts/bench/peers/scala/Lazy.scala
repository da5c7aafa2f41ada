final class Lazy[A](private var thunk: () => A):
  private var value: A = scala.compiletime.uninitialized

  def force(): A =
    if thunk ne null then
      value = thunk()
      thunk = null
    value
