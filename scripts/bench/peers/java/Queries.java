import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

final class Queries {
    record Order(long buyer, long price, long day) {}

    record Customer(long id, long region) {}

    record Pair<A, B>(A left, B right) {}

    interface Query<A> {
        void feed(Consumer<A> emit);

        default Query<A> where(Predicate<A> p) {
            return emit -> feed(row -> {
                if (p.test(row)) emit.accept(row);
            });
        }

        default <B> Query<B> select(Function<A, B> f) {
            return emit -> feed(row -> emit.accept(f.apply(row)));
        }

        default <B> Query<Pair<A, B>> joinOn(Query<B> right, BiPredicate<A, B> matches) {
            return emit -> feed(a -> right.feed(b -> {
                if (matches.test(a, b)) emit.accept(new Pair<>(a, b));
            }));
        }

        default Query<A> unionAll(Query<A> second) {
            return emit -> {
                feed(emit);
                second.feed(emit);
            };
        }
    }

    static final List<Order> ORDERS = List.map(i -> new Order(i * 37 % 60, i * 7919 % 1000, i % 365), List.range(1, 1000));
    static final List<Customer> CUSTOMERS = List.map(i -> new Customer(i, i % 5), List.range(0, 59));

    static <A> Query<A> scan(List<A> rows) {
        return emit -> {
            for (List<A> xs = rows; xs != null; xs = xs.tail) emit.accept(xs.head);
        };
    }

    static long total(Query<Long> query) {
        long[] result = {0};
        query.feed(x -> result[0] += x);
        return result[0];
    }

    static long report(long k) {
        Query<Order> recent = scan(ORDERS).where(o -> o.day >= k % 365);
        Query<Customer> local = scan(CUSTOMERS).where(c -> c.region == k % 5);
        Query<Long> sales = recent.joinOn(local, (o, c) -> o.buyer == c.id).select(p -> p.left.price * (p.right.region + 1));
        Query<Long> fees = scan(ORDERS).where(o -> o.price > k % 1000).select(o -> o.price / 10);
        return total(sales.unionAll(fees));
    }

    static long run(long n) {
        return List.fold(Long::sum, 0L, List.map(Queries::report, List.range(1, n)));
    }
}
