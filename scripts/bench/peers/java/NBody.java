final class NBody {
    record Vec(long x, long y, long z) {
        Vec plus(Vec v) {
            return new Vec(x + v.x, y + v.y, z + v.z);
        }

        Vec minus(Vec v) {
            return new Vec(x - v.x, y - v.y, z - v.z);
        }

        long dot(Vec v) {
            return x * v.x + y * v.y + z * v.z;
        }

        Vec times(long k) {
            return new Vec(k * x, k * y, k * z);
        }

        Vec shrink() {
            return new Vec(x / 65536, y / 65536, z / 65536);
        }
    }

    record Body(long mass, Vec position, Vec velocity) {}

    static long root(long square) {
        long guess = square / 262144 + 65537;
        while (true) {
            long better = (guess + square / guess) / 2;
            if (better >= guess) return guess;
            guess = better;
        }
    }

    static Vec pull(Body body, Body other) {
        Vec d = other.position.minus(body.position);
        long square = d.dot(d) + 1000000000;
        return d.times(other.mass * 1000000000000L / square * 65536 / root(square));
    }

    static Body move(Body body, List<Body> others) {
        Vec total = new Vec(0, 0, 0);
        for (; others != null; others = others.tail) total = total.plus(pull(body, others.head));
        Vec v = body.velocity.plus(total.shrink().shrink());
        return new Body(body.mass, body.position.plus(v.times(256).shrink()), v);
    }

    static List<Body> step(List<Body> bodies) {
        return List.map(body -> move(body, bodies), bodies);
    }

    static long at(long k, long a) {
        return (k * k * a % 201 - 100) * 1000;
    }

    static Body start(long k) {
        return new Body(1000 + 100 * k, new Vec(at(k, 37), at(k, 59), at(k, 83)), new Vec(0, 0, 0));
    }

    static long run(long n) {
        List<Body> bodies = List.map(NBody::start, List.range(1, 12));
        for (long i = 0; i < n; i++) bodies = step(bodies);
        long a = 0;
        for (; bodies != null; bodies = bodies.tail) {
            a = (a * 31 + Math.abs(bodies.head.position.dot(new Vec(1, 3, 5)))) % 1000000007;
        }
        return a;
    }
}
