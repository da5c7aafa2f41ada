sealed interface Tree<A> {
    record Leaf<A>(A value) implements Tree<A> {}
    record Node<A>(Tree<A> left, Tree<A> right) implements Tree<A> {}
}
