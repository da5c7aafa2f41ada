import com.acme.Pricing
import com.acme.Pricing.Item
import com.acme.Pricing.Offer

fun main() {
    val basket = listOf(Item.of("tea", 400), Item.of("teapot", 2600))
    val offer = Offer.percent(10)
    val words = offer.match({ "${it.rate()}% off" }, { "a voucher" })
    println("${Pricing.total(listOf(offer), basket)} with $words")
    println(Pricing.cheapest({ it.name().startsWith("tea") }, basket).get())
}
