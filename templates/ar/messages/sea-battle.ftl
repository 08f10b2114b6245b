my-sea = بحري
my-ships = سفني
my-shots = طلقاتي
their-ships = سفن الخصم
against = الخصم
