sealed class Tree<A>
class Leaf<A>(val value: A) : Tree<A>()
class Node<A>(val left: Tree<A>, val right: Tree<A>) : Tree<A>()
