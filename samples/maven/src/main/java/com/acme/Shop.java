package com.acme;

import com.acme.Pricing.Item;
import com.acme.Pricing.Offer;
import java.util.Arrays;
import java.util.List;

/** Calls the rules in {@code pricing.pcf}. */
public final class Shop {
    private Shop() {}

    public static void main(String[] arguments) {
        List<Item> basket = Arrays.asList(Item.of("tea", 400), Item.of("teapot", 2600));
        Offer offer = Offer.percent(10);
        String words = offer.match(percent -> percent.rate() + "% off", voucher -> "a voucher");
        System.out.println(Pricing.total(Arrays.asList(offer), basket) + " with " + words);
        System.out.println(Pricing.cheapest(item -> item.name().startsWith("tea"), basket).get());
    }
}
