import com.acme.Rules;
import com.acme.Rules.Chain;
import com.acme.Rules.Rule;
import com.acme.Rules.Shape;
import com.acme.Rules.Tree;
import com.acme.Rules.User;
import java.util.Arrays;
import java.util.List;

/** Exported and opaque data. */
public final class Records {
    public static void main(String[] arguments) {
        User user = Rules.older(User.of("Ada", 35));
        Checks.equal("Ada 36", user.name() + " " + user.age());
        Checks.equal("User \"Ada\" 36", user.toString());
        Checks.equal(User.of("Ada", 36), user);
        Checks.equal(User.of("Ada", 36).hashCode(), user.hashCode());
        Checks.equal(false, user.equals(User.of("Ada", 37)) || user.equals(Shape.dot("Ada")) || user.equals(null));

        Shape box = Shape.box("lid", 2, 3);
        Checks.equal("lid", box.label());
        Checks.equal(6L, Rules.area(box));
        Checks.equal(3L, ((Shape.Box) box).field3());
        Checks.equal("0 4 2", width(Shape.dot("")) + " " + width(Shape.circle("", 2)) + " " + width(box));

        Tree<String> tree = Rules.insert("a", Rules.insert("b", Tree.leaf()));
        Checks.equal(Tree.node(Tree.node(Tree.leaf(), "a", Tree.leaf()), "b", Tree.leaf()), tree);
        Checks.equal("b", tree.match(leaf -> "", node -> node.value()));

        Rules.insert("c", tree);
        Checks.equal("Node (Node Leaf \"a\" Leaf) \"b\" Leaf", tree.toString());

        Rule rule = Rule.of((a, b) -> a * b);
        rule.done_();
        Checks.equal(12L, Rules.weighed(rule));
        Checks.equal(30L, rule.weight().apply(5L).apply(6L));

        twoForms();
    }

    private static long width(Shape shape) {
        return shape.match(dot -> 0L, circle -> 2 * circle.radius(), box -> box.field2());
    }

    /** Generic data holds Java's lists or the library's, depending on who made it. */
    private static void twoForms() {
        Chain<List<Long>> fromJava = Chain.link(Arrays.asList(2L), Chain.link(Arrays.asList(1L), Chain.end()));
        Chain<List<Long>> fromLibrary = Rules.chain(2);
        Checks.equal(fromJava, fromLibrary);
        Checks.equal(fromJava.hashCode(), fromLibrary.hashCode());
        Checks.equal(3L, Rules.weigh(fromJava));
        Checks.equal(2L, Rules.links(fromLibrary));
        Checks.equal(Arrays.asList(2L), ((Chain.Link<List<Long>>) fromLibrary).item());
        Checks.equal(3L, Rules.sealedSum(Rules.seal(Arrays.asList(1L, 2L))));
    }
}
