"""The many ways in which German, Chinese and Korean say each shape of clue. The sentences are model-written.

In a table, a line that begins with `=` is the meaning of the sentences below it, and `= ?` says that they have none
that the reader may use.
"""

import pytest

from zebra_reason.reading.reader import read

GERMAN = """Name: Anna, Ben, Clara, Emil, Jan
Getränk: Tee, Milch, Kakao, Saft, Bier
Tier: Hund, Katze, Pferd, Fisch, Hase
"""
CHINESE = """姓名：小明、小红、小刚、小丽、小华
饮料：茶、牛奶、咖啡、可乐、果汁
宠物：猫、狗、鸟、鱼、兔子
"""
KOREAN = """이름: 민수, 수아, 태호, 지민, 서준
음료: 녹차, 우유, 주스, 커피, 콜라
동물: 개, 새, 토끼, 고양이, 햄스터
"""
GERMAN_NUMBERS = """Alter: 20, 22, 24, 26, 28
Preis: 5 €, 6 €, 7 €, 8 €, 9 €
Uhrzeit: 9 Uhr, 10 Uhr, 11 Uhr, 12 Uhr, 13 Uhr
"""
CHINESE_NUMBERS = """年龄：20岁、22岁、24岁、26岁、28岁
价格：5元、6元、7元、8元、9元
时间：9点、10点、11点、12点、13点
"""
KOREAN_NUMBERS = """나이: 20살, 22살, 24살, 26살, 28살
가격: 5000원, 6000원, 7000원, 8000원, 9000원
시간: 9시, 10시, 11시, 12시, 13시
"""

TABLES = {
    f"Fünf Häuser stehen in einer Reihe.\n{GERMAN}": """
= Anna == Tee
Anna schwört auf Tee. | Anna hat sich für Tee entschieden. | Annas Lieblingsgetränk ist Tee.
Anna gönnt sich einen Tee. | Anna schlürft ausschließlich Tee. | Bei Anna kommt nur Tee auf den Tisch.
Anna lässt sich den Tee schmecken. | Anna greift morgens zum Tee. | Tee wird von Anna bevorzugt.
Anna bekommt Tee serviert. | Anna will Tee. | Anna hat den Tee bezahlt. | Anna trinkt jeden Abend eine Tasse Tee.
Anna trinkt bekanntlich leidenschaftlich gern Tee. | Bei der Teetrinkerin handelt es sich um Anna.
Anna und die Teetrinkerin sind ein und dieselbe Person. | Die Teetrinkerin ist niemand anderes als Anna.
Anna trinkt nichts als Tee. | Anna trinkt nichts lieber als Tee.
= Anna == Hund
Anna ist stolze Besitzerin eines Hundes. | Anna hat sich einen Hund angeschafft. | Anna füttert den Hund.
Der Hund hört auf Anna. | Anna pflegt den Hund. | Anna nennt einen Hund ihr Eigen. | Bei Anna ist der Hund zu Hause.
= Anna != Tee
Anna trinkt ganz sicher keinen Tee. | Anna trinkt überhaupt keinen Tee. | Anna trinkt auf gar keinen Fall Tee.
Anna trinkt gar keinen Tee. | Anna trinkt definitiv keinen Tee. | Anna rührt keinen Tee an. | Anna trinkt keinerlei Tee.
Anna trinkt etwas anderes als Tee. | Anna ist jedenfalls nicht die Teetrinkerin. | Tee kommt für Anna nicht infrage.
= Anna == 1
Anna wohnt im Haus ganz links. | Anna wohnt am linken Ende der Straße. | Anna wohnt im linken Eckhaus.
Anna residiert im ersten Haus. | Anna wohnt im linkesten Haus. | Anna wohnt ganz auf der linken Seite.
Anna wohnt ganz außen links. | Anna wohnt am Anfang der Reihe. | Links von Anna wohnt niemand.
Anna hat die Hausnummer 1. | Anna wohnt im linken äußeren Haus. | Anna hat keinen linken Nachbarn.
= Anna == 5
Anna wohnt im letzten Haus der Reihe. | Anna wohnt am äußersten rechten Rand.
= Anna == 4
Anna wohnt im zweiten Haus von rechts. | Anna bewohnt das vorletzte Haus.
Von links gezählt wohnt Anna im vierten Haus. | Anna wohnt an vierter Stelle.
= Anna == 3
Anna wohnt genau in der Mitte. | Anna wohnt mittendrin in Haus 3. | Anna bewohnt das drittletzte Haus.
= Anna == 1 or Anna == 5
Anna wohnt an einem der beiden Enden. | Anna wohnt in einem der beiden äußeren Häuser. | Anna wohnt ganz außen.
Anna wohnt in einem Eckhaus. | Anna wohnt in einem der Randhäuser. | Anna hat nur einen Nachbarn.
Anna wohnt ganz links oder ganz rechts. | Anna wohnt an einem Ende der Reihe.
= Anna != 1 and Anna != 5
Anna wohnt nicht am Rand. | Anna wohnt an keinem der beiden Enden. | Anna wohnt weder ganz links noch ganz rechts.
= Anna + 1 == Ben
Anna ist Bens linke Nachbarin. | Anna ist die linke Nachbarin von Ben. | Anna wohnt ein Haus weiter links als Ben.
Anna wohnt gleich links von Ben. | Rechts an Annas Haus schließt sich direkt Bens Haus an.
Anna wohnt unmittelbar zur Linken von Ben. | Anna wohnt links von Ben, und zwar direkt.
Anna wohnt links von Ben, und zwar direkt daneben. | Bens Haus grenzt rechts an Annas Haus.
= Anna < Ben
Anna wohnt weiter links als Ben. | Anna wohnt links von Ben, nicht unbedingt direkt daneben.
Anna wohnt links von Ben, aber nicht unbedingt direkt. | Anna wohnt links von Ben (nicht zwingend direkt daneben).
Anna wohnt links von Ben, wenn auch nicht unbedingt nebenan. | Anna hat eine kleinere Hausnummer als Ben.
Anna wohnt links von Ben, nicht notwendigerweise unmittelbar.
= abs(Anna - Ben) == 1
Anna und Ben wohnen Wand an Wand. | Anna und Ben wohnen Seite an Seite. | Anna wohnt im Nachbarhaus von Ben.
Anna und Ben sind direkte Nachbarn. | Annas Haus grenzt an das von Ben. | Anna und Ben wohnen Zaun an Zaun.
Anna ist Bens Sitznachbarin. | Die Häuser von Anna und Ben grenzen aneinander.
Anna und Ben wohnen in benachbarten Häusern. | Einer von Annas Nachbarn ist Ben. | Anna und Ben wohnen Haus an Haus.
= abs(Anna - Ben) != 1
Anna und Ben sind keine Nachbarn. | Anna wohnt nicht in direkter Nachbarschaft zu Ben.
= abs(Anna - Ben) == 2
Zwischen Anna und Ben liegt genau eine Parzelle. | Zwischen Anna und Ben steht genau ein weiteres Haus.
Zwischen Anna und Ben wohnt noch genau eine Person. | Anna wohnt zwei Häuser von Ben entfernt.
Zwischen Anna und Ben parkt genau ein Auto. | Anna und Ben trennt genau ein Haus.
Zwischen Anna und Ben steht ein einziges Haus. | Zwischen Anna und Ben sitzt genau ein Kind.
Zwischen Anna und Ben liegt genau ein anderes Haus. | Zwischen Anna und Ben wohnt genau einer.
= abs(Anna - Ben) == 3
Zwischen Anna und Ben liegen zwei Grundstücke. | Zwischen Anna und Ben warten zwei weitere Kunden.
= Anna + 2 == Ben
Ben wohnt zwei Häuser rechts von Anna. | Ben wohnt zwei Türen weiter rechts als Anna.
Ben wohnt im übernächsten Haus rechts von Anna.
= abs(Anna - Ben) == 1 and abs(Anna - Jan) == 1
Anna wohnt zwischen Ben und Jan, und zwar direkt neben beiden. | Anna wohnt unmittelbar zwischen Ben und Jan.
Annas Nachbarn sind Ben und Jan. | Anna wohnt sowohl neben Ben als auch neben Jan.
= Anna == Tee and Ben == Saft or Anna == Saft and Ben == Tee
Von Anna und Ben trinkt einer Tee, der andere Saft. | Von Anna und Ben trinkt die eine Person Tee und die andere Saft.
= Anna == Tee or Ben == Tee
Einer von beiden, Anna oder Ben, trinkt Tee. | Den Tee trinkt entweder Anna oder Ben.
= Anna == Tee
Anna trinkt am liebsten eine Kanne Tee. | Es ist Anna, die Tee trinkt. | Den Tee hat sich Anna bestellt.
Tee gibt es bei Anna. | Wer Tee trinkt, heißt Anna. | Die Person namens Anna trinkt Tee.
Anna ist diejenige, die Tee trinkt. | Anna trinkt vor allem Tee. | Anna trinkt nach dem Essen Tee.
Anna mag Tee über alles. | Anna trinkt Tee lieber als alles andere. | Anna trinkt nach wie vor Tee.
Anna hat Tee dabei. | Anna steht auf Tee. | Anna trinkt zum Frühstück Tee. | Anna hat Tee im Glas.
Anna trinkt nach Feierabend Tee. | Anna trinkt unter der Woche Tee. | Anna ist eine große Teeliebhaberin.
Anna trinkt als Einzige Tee. | Anna ist die Einzige, die Tee trinkt. | Anna hat sich Tee eingeschenkt.
= Anna != Tee
Anna ist nicht diejenige, die Tee trinkt. | Tee trinkt Anna nicht. | Anna und der Teetrinker sind verschiedene Personen.
Anna trinkt nie und nimmer Tee. | Anna trinkt ganz bestimmt keinen Tee. | Anna trinkt sicher nicht den Tee.
Anna hält nichts von Tee. | Anna macht sich nichts aus Tee. | Anna kann Tee nicht leiden.
Anna kann Tee nicht ausstehen.
= Anna != Tee and Anna != Saft
Anna trinkt keinen Tee und auch keinen Saft. | Anna trinkt keinen Tee, ebenso wenig Saft.
Weder Tee noch Saft trinkt Anna.
= Anna == Tee and Anna == Hund
Anna trinkt Tee und hat außerdem einen Hund. | Anna trinkt Tee; sie hat einen Hund.
= Anna < Ben
Anna wohnt irgendwo auf der linken Seite von Ben. | Ben wohnt weiter rechts als Anna.
Anna wohnt ein Stück weiter links als Ben. | Anna wohnt irgendwo linker Hand von Ben.
Anna wohnt links von Ben (nicht unbedingt unmittelbar). | Anna wohnt links von Ben, egal wie weit.
= Anna + 1 == Ben
Anna wohnt links neben Ben. | Das Haus links neben Bens Haus gehört Anna. | Der rechte Nachbar von Anna ist Ben.
Annas rechter Nachbar heißt Ben. | Anna wohnt im nächsten Haus links von Ben. | Anna wohnt einen Platz links von Ben.
Anna wohnt im Haus direkt links von dem, in dem Ben wohnt.
= abs(Anna - Ben) == 1
Anna wohnt gleich nebenan von Ben. | Anna sitzt an der Seite von Ben. | Anna wohnt links oder rechts neben Ben.
= abs(Anna - Ben) > 1
Zwischen Anna und Ben steht mindestens ein Haus. | Anna und Ben wohnen nicht Tür an Tür.
Anna wohnt nicht direkt neben Ben.
= Anna == 2 or Anna == 4
Anna hat eine gerade Hausnummer. | Anna wohnt in Haus 2 oder 4.
= Anna < 3
Anna wohnt in einem der ersten beiden Häuser. | Anna wohnt links von der Mitte.
Anna wohnt in einem der beiden ersten Häuser.
= Anna == Hund
Anna geht mit dem Hund spazieren. | Anna führt ihren Hund aus. | Der Hund ist bei Anna eingezogen.
Anna hat einen kleinen Hund. | Anna ist mit dem Hund gekommen. | In Annas Garten tollt der Hund herum.
Anna hat seit Jahren einen Hund. | Anna teilt ihre Wohnung mit einem Hund. | Anna beherbergt einen Hund.
Anna sorgt für den Hund. | Anna kümmert sich liebevoll um den Hund. | Annas Liebling ist der Hund.
Anna freut sich über den Hund.
= Anna == Tee
Anna fragt nach Tee. | Anna greift nach dem Tee. | Anna hat Lust auf Tee. | Anna hat eine Schwäche für Tee.
Annas Wahl fiel auf Tee. | Anna bleibt beim Tee. | Anna konsumiert Tee. | Anna brüht sich Tee auf.
Anna spendiert den Tee. | Anna steuert den Tee bei. | Anna erfrischt sich mit Tee.
= Anna != Hund
Ein Hund kommt Anna nicht ins Haus. | Bei Anna gibt es keinen Hund. | Anna ist nicht Besitzerin des Hundes.
Der Hund gehört jemand anderem als Anna.
= Anna == Tee and Anna != Hund
Anna trinkt Tee, hat aber keinen Hund. | Anna, die Tee trinkt, hat keinen Hund.
Anna trinkt zwar Tee, hat jedoch keinen Hund. | Anna trinkt Tee, einen Hund hat sie nicht.
= Anna != 1 and Anna != 3
Anna wohnt weder im ersten noch im dritten Haus. | Anna wohnt nicht im ersten und auch nicht im mittleren Haus.
Anna wohnt weder in Haus 1 noch in der Mitte.
= abs(Anna - Ben) == 4
Anna und Ben wohnen an den beiden Enden. | Anna und Ben wohnen an entgegengesetzten Enden der Straße.
Anna und Ben wohnen in den beiden äußeren Häusern.
= abs(Anna - Ben) == 2
Anna wohnt im übernächsten Haus von Ben. | Anna und Ben sind durch ein Haus getrennt.
Genau ein Haus liegt zwischen Anna und Ben. | Zwischen Anna und Ben steht nur ein Haus.
= ?
Anna trinkt eventuell Tee. | Anna trinkt nicht unbedingt Tee. | Anna trinkt nicht immer Tee.
Anna wohnt weit weg von Ben. | Anna trinkt Tee und Ben trinkt Saft, oder umgekehrt. | Anna trinkt womöglich Tee.
Anna trinkt mitnichten keinen Tee.
""",
    f"Fünf Leute wohnen in fünf Etagen übereinander.\n{GERMAN}": """
= Anna == Ben + 1
Anna wohnt eine Etage über Ben. | Anna wohnt ein Stockwerk höher als Ben. | Ben wohnt direkt unterhalb von Anna.
Anna wohnt eine Treppe höher als Ben. | Anna wohnt in der Wohnung direkt über Ben.
= Anna == 5
Anna wohnt unter dem Dach. | Anna wohnt im obersten Stock. | Über Anna wohnt niemand. | Anna wohnt zuoberst.
= Anna > Ben
Anna wohnt weiter oben als Ben. | Anna wohnt in einem höheren Stockwerk als Ben.
Ben wohnt irgendwo unterhalb von Anna.
= Anna == 3
Anna wohnt im mittleren Stockwerk. | Anna wohnt in der dritten Etage. | Anna wohnt auf Ebene 3.
= abs(Anna - Ben) == 1
Anna und Ben wohnen direkt übereinander. | Anna und Ben wohnen in benachbarten Etagen.
= abs(Anna - Ben) == 2
Zwischen Anna und Ben liegt ein Stockwerk. | Anna und Ben wohnen zwei Etagen auseinander.
""",
    f"Fünf Leute stehen in einer Schlange.\n{GERMAN}": """
= Anna < Ben
Anna ist früher an der Reihe als Ben. | Ben kommt später dran als Anna. | Anna wird vor Ben bedient.
Anna steht weiter vorn als Ben.
= Anna + 1 == Ben
Ben folgt direkt auf Anna. | Ben wartet gleich hinter Anna. | Anna ist Bens Vordermann.
Ben ist direkt im Anschluss an Anna dran.
= Anna == 5
Anna bildet das Schlusslicht. | Anna steht am Ende der Schlange. | Anna kommt als Letzte dran.
Anna steht ganz am Schluss.
= Anna == 1
Anna steht an der Spitze der Schlange. | Anna ist als Erste dran.
= abs(Anna - Ben) == 1
Anna und Ben stehen direkt hintereinander. | Anna und Ben kommen unmittelbar nacheinander dran.
= Anna == 4
Anna ist Vorletzte. | Anna steht an zweitletzter Stelle. | Anna ist die Zweite von hinten.
Anna steht auf dem vorletzten Platz.
""",
    f"Fünf Leute laufen ein Rennen.\n{GERMAN}": """
= Anna < Ben
Anna kam vor Ben ins Ziel. | Anna schnitt besser ab als Ben. | Anna war besser platziert als Ben.
Anna überquerte die Ziellinie vor Ben.
= Anna == 1
Anna gewann das Rennen. | Anna hat das Rennen gewonnen. | Anna siegte. | Anna wurde Erste.
= Anna != 1
Anna hat nicht gewonnen. | Anna hat das Rennen nicht gewonnen.
= Anna + 2 == Ben
Anna landete zwei Plätze vor Ben.
= Anna < Ben
Anna war schneller als Ben. | Anna schlägt Ben. | Ben war nicht so schnell wie Anna.
= Anna == 2
Anna belegte Rang zwei. | Anna ging als Zweite durchs Ziel.
= Anna == 5
Anna wurde Letzte. | Anna kam als Letzte ins Ziel. | Anna landete auf dem letzten Platz.
""",
    f"Es sind fünf Leute, die sich in der Stadt verabreden.\n{GERMAN}{GERMAN_NUMBERS}": """
= value(Alter, Anna) == value(Alter, Ben) + 2
Anna ist um zwei Jahre älter als Ben. | Anna wurde zwei Jahre vor Ben geboren.
= value(Preis, Anna) == value(Preis, Ben) + 1
Anna gab einen Euro mehr aus als Ben. | Anna hat 1 € mehr bezahlt als Ben.
= value(Uhrzeit, Anna) < value(Uhrzeit, Ben)
Anna traf früher ein als Ben. | Anna erschien vor Ben. | Ben ist später eingetroffen als Anna.
= value(Alter, Anna) == 28
Anna ist die Älteste von allen. | Anna ist am ältesten. | Anna ist 28. | Die 28-Jährige heißt Anna.
= value(Preis, Anna) == 5
Anna zahlte am wenigsten. | Anna hat den niedrigsten Preis bezahlt. | Anna gab am wenigsten Geld aus.
= abs(value(Alter, Anna) - value(Alter, Ben)) == 4
Anna und Ben sind vier Jahre auseinander. | Der Altersunterschied zwischen Anna und Ben beträgt vier Jahre.
Anna und Ben trennen vier Jahre.
= value(Uhrzeit, Anna) + 1 == value(Uhrzeit, Ben)
Annas Termin ist eine Stunde vor dem von Ben. | Ben kommt eine Stunde nach Anna.
Ben traf eine Stunde später ein als Anna.
= value(Uhrzeit, Anna) == 9
Anna kommt um neun Uhr. | Anna hat den frühesten Termin. | Anna kam als Erste.
""",
    f"五栋房子排成一排。\n{CHINESE}": """
= 小明 == 茶
小明钟爱喝茶。 | 小明最常喝的饮料是茶。 | 小明只喝茶。 | 小明每天都要喝一杯茶。 | 小明习惯喝茶。 | 小明对茶情有独钟。
小明要了一杯茶。 | 小明手里端着茶。 | 喝茶的那位正是小明。 | 小明挑选了茶。 | 小明酷爱品茶。 | 喝茶的人名字叫小明。
小明和喝茶的是同一个人。 | 小明早上喝茶。 | 小明带来的是茶。 | 小明准备了茶。 | 小明偏好茶。 | 小明订了一大杯茶。
= 小明 == 猫
小明家里养着一只猫。 | 猫是小明的宠物。 | 小明领养了一只小猫。 | 小明照顾猫。 | 猫归小明所有。 | 小明喂养的动物是猫。
= 小明 != 茶
小明从来都不喝茶。 | 小明喝的并不是茶。 | 小明不爱喝茶。 | 小明绝对不喝茶。 | 小明根本不喝茶。 | 小明从不碰茶。
喝茶的不会是小明。 | 小明和喝茶的不是同一个人。 | 小明显然没点茶。
= 小明 == 1
小明住最左边那栋。 | 小明住在最左端。 | 小明住左手第一间。 | 小明住在左边第一家。 | 小明住在头一栋。
小明住在最靠左的房子里。 | 小明的左边没有人。 | 小明住在一号房。 | 小明住在左边尽头。 | 小明住在最左头。
小明排在首位。
= 小明 == 4
小明住在从右边数起第二栋。 | 小明住在倒数第二间。 | 小明住在右边数过来第二间。 | 小明在4号摊位。 | 小明的车停在4号车位。
= 小明 == 3
小明住在正当中。 | 小明居中。 | 小明住在正中央的房子里。 | 小明住在中间那一栋。 | 小明住在最中心的位置。
= 小明 == 1 or 小明 == 5
小明住在两端之一。 | 小明住在最旁边的两栋房子之一。 | 小明住在某一端。 | 小明住在最外侧。 | 小明靠边住。
小明住在两头中的一头。 | 小明住在其中一端。 | 小明不是住最左边就是住最右边。 | 小明只有一个邻居。
小明住在最左边或最右边。 | 小明住在两端的某一栋房子里。
= 小明 != 1 and 小明 != 5
小明不住两头。 | 小明不在任何一端。 | 小明既不在最左边，也不在最右边。 | 小明不住在边缘。
= 小明 + 1 == 小红
小明住在小红的左隔壁。 | 小明是小红的左邻。 | 小明紧贴在小红左侧。 | 小明住在小红左边第一间。
小明住在小红左边紧挨着的房子里。 | 小明的右边紧挨着小红。 | 小明在小红的左边，且两家紧挨着。
小明住在小红左侧相邻的位置。 | 小红是小明右边的邻居。 | 小明住在小红左边一格。 | 小明在小红的左边（紧邻）。
小明住在小红的左边，中间没有别人。
= 小明 < 小红
小明住在小红左边的某个位置。 | 小明住在小红的左边（不一定相邻）。 | 小明在小红左边，但不一定挨着。 | 小明比小红更靠左。
小明在小红的左侧，未必紧邻。 | 小明的门牌号比小红的小。 | 小明住在小红左边的某一栋房子里。
= abs(小明 - 小红) == 1
小明和小红比邻而居。 | 小明和小红挨在一起。 | 小明与小红是隔壁邻居。 | 小明家和小红家只有一墙之隔。 | 小明紧贴着小红。
小明和小红并肩坐着。 | 小明和小红两家相邻。 | 小明挨着小红坐。 | 小明和小红住在相邻的两栋房子里。
小明和小红是左右邻居。 | 小明与小红相邻而坐。
= abs(小明 - 小红) != 1
小明和小红互不相邻。 | 小明不跟小红挨着。 | 小明和小红不是邻居。 | 小明不与小红为邻。
= abs(小明 - 小红) != 1 and 小明 != 茶
小明不挨着小红，也不喝茶。
= abs(小明 - 小红) == 2
小明和小红中间隔了一户人家。 | 小明和小红之间恰有一人。 | 小明和小红之间隔着一间宿舍。 | 小明与小红之间正好夹着一个人。
小明和小红之间只隔一家。 | 小明和小红之间隔着一个摊位。 | 小明和小红之间还有一位同学。 | 小明和小红之间只有一栋房子。
= abs(小明 - 小红) == 3
小明和小红中间隔了两辆车。 | 小明和小红之间坐着两个人。 | 小明和小红之间隔了两张桌子。
= abs(小明 - 小红) == 1 and abs(小明 - 小刚) == 1
小明紧挨着小红和小刚。 | 小明正好夹在小红和小刚中间。
= 小明 == 茶 or 小明 == 咖啡
小明要么喝茶，要么喝咖啡。 | 小明喝的不是茶就是咖啡。 | 小明喝茶和咖啡中的一种。 | 小明喝的是茶或咖啡其中之一。
= 小明 != 茶 and 小明 != 咖啡
小明既不喝茶也不喝咖啡。 | 茶和咖啡小明都不喝。 | 小明不喝茶，亦不喝咖啡。
= 小明 != 茶 and 小红 != 茶
小明和小红都不喝茶。 | 小明和小红两人都不喝茶。 | 小明和小红谁都不喝茶。 | 无论小明还是小红都不喝茶。
= 小明 == 茶 and 小红 == 咖啡 or 小明 == 咖啡 and 小红 == 茶
小明和小红两人中，一人喝茶，另一人喝咖啡。 | 小明和小红，一位喝茶，另一位喝咖啡。
= 小明 == 茶 and 小明 == 猫
小明既喝茶又养猫。 | 小明喝茶，还养猫。 | 小明喝茶，他家养猫。
= 小明 == 茶
小明是茶的爱好者。 | 茶是小明点的。 | 小明杯子里装的是茶。 | 小明最喜欢的饮品是茶。 | 小明下午喝茶。 | 小明饭后喝茶。
小明喝的是一杯热茶。 | 小明一般喝茶。 | 小明平日里总爱泡茶。 | 小明比较喜欢茶。 | 小明更喜欢喝茶。
喝茶的就是小明本人。 | 小明同学喜欢喝茶。 | 小明好喝茶。 | 小明是唯一喝茶的人。 | 小明非常喜欢茶。 | 小明无疑喝茶。
小明老是喝茶。 | 小明只爱喝茶。
= 小明 != 茶
小明并未选择茶。 | 小明没有喝茶的习惯。 | 小明对茶不感兴趣。 | 小明滴茶不沾。 | 茶不是小明的。
小明与喝茶的人不是同一人。
= 小明 == 1
小明住在最左边的小屋。 | 小明住在左侧第一栋。 | 小明住在最左侧那一间。 | 第一家住的是小明。 | 小明住在最左边的一个房间。
小明是左起第一人。
= 小明 < 小红
小明住在小红以左。 | 小红住在小明右方某处。 | 小明的位置比小红靠左。 | 小明在小红的左边（可以不挨着）。
小明位于小红之左。
= 小明 + 1 == 小红
小红就在小明右边。 | 小明的右邻是小红。 | 紧挨着小红左边的是小明。 | 小明紧邻小红左侧。 | 小红住在小明右边的隔壁。
小明往右一间就是小红。 | 小明的下一家是小红。 | 小明住在小红的左手边第一个。 | 小明和小红相邻，且小明在小红左边。
= 小明 + 2 == 小红
小红住在小明右边第二间。 | 从小明往右数第二间住着小红。 | 小明在小红左边两个位置。
= abs(小明 - 小红) == 1
小明的隔壁住着小红。 | 小明家紧挨小红家。 | 小明和小红的房子是挨着的。 | 小明坐在小红身侧。
= abs(小明 - 小红) > 1
小明和小红之间至少隔着一个人。 | 小明的隔壁不是小红。 | 小明没有和小红坐在一起。 | 小明的左右两边都不是小红。
= 小明 == 2 or 小明 == 4
小明住在双号房。 | 小明的门牌号是偶数。 | 小明住在2号或4号。
= 小明 < 3
小明住在前两间之一。 | 小明住在中间那栋的左边。
= 小明 == 猫
小明养的小动物是猫。 | 小明家的宠物是一只猫。 | 小明牵着猫。 | 小明抱着一只猫。 | 小明有只可爱的猫。 | 小明是猫的主人。
小明的院子里养着猫。 | 小明新养了一只猫。 | 小明门前趴着猫。 | 猫被小明带回了家。 | 小明是养猫的那一位。
小明喜欢的动物是猫咪。
= 小明 == 茶
小明早餐喝茶。 | 小明晚饭时喝茶。 | 小明点了大杯的茶。 | 小明最后选了茶。 | 小明先点了茶。 | 小明喝下了茶。
小明买下了茶。 | 小明给大家带了茶。 | 小明分得了茶。 | 小明老师喝茶。 | 小明负责带茶。 | 小明喝的饮料为茶。
小明面前放着茶。 | 小明对应的是茶。 | 小明上的是茶。
= 小明 != 猫
养猫的人不叫小明。 | 小明家没养猫。 | 猫的主人另有其人，不是小明。 | 小明压根儿没养过猫。
= 小明 == 茶 and 小明 != 猫
小明喝茶，但不养猫。 | 小明虽然喝茶，却不养猫。 | 喝茶的小明不养猫。 | 小明喝茶但没有养猫。
= 小明 != 1 and 小明 != 3
小明不住第一栋，也不住中间。 | 小明不在1号和3号。 | 小明不住在第一、第三栋。 | 小明既不是1号也不是3号。
= abs(小明 - 小红) == 4
小明和小红分别住在两端。 | 小明和小红分居两头。 | 小明和小红各住一端。 | 小明和小红一头一尾。
= abs(小明 - 小红) == 2
小明和小红中间恰好隔着一个人。 | 小明与小红隔一间房。 | 小明跟小红中间有一个座位。 | 小明和小红之间有且只有一个人。
小明和小红当中隔着一家。 | 有一栋房子在小明和小红之间。 | 小明和小红两人之间隔着一个人。 | 小明和小红之间隔着一家店。
= ?
小明不一定喝茶。 | 小明未必喝茶。 | 小明偶尔喝茶。 | 小明不只喝茶。 | 小明离小红很远。 | 小明不太喝茶。
""",
    f"五个人住在一栋五层的公寓楼里，每层一人。\n{CHINESE}": """
= 小明 == 小红 + 1
小明比小红高一层。 | 小明住在小红的楼上一层。 | 小红住在小明的正楼下。 | 小明住在小红上面一层。
小明就住在小红的头顶上。
= 小明 > 小红
小明住得比小红高。 | 小明住的楼层比小红高。 | 小红的楼层低于小明。
= 小明 == 5
小明住在最高层。 | 小明住在最上面一层。 | 小明住五楼。 | 小明住在最顶层。 | 小明住在最高的一层。
= abs(小明 - 小红) == 1
小明和小红是上下楼邻居。 | 小明和小红住在相邻的楼层。
= 小明 == 1
小明住在最底层。 | 小明住一楼。 | 小明住在最低层。
= 小明 == 小红 + 2
小明比小红高两层。 | 小红住在小明下面两层。 | 小明住在小红往上两层。 | 小红比小明低两个楼层。
= abs(小明 - 小红) == 2
小明和小红之间隔了一层。 | 小明和小红相差两层。
""",
    f"五个人排队。\n{CHINESE}": """
= 小明 + 1 == 小红
小红紧跟着小明。 | 小红紧跟在小明后面。 | 小红紧随小明之后。 | 小明排在小红的前一位。 | 小红紧排在小明身后。
= 小明 == 1
小明排在最前面。 | 小明站在队伍最前头。 | 小明排第一。 | 小明前面没有人。
= 小明 == 5
小明排在队伍末尾。 | 小明排在最后面。 | 小明排在末位。 | 小明站在队伍的最末端。
= 小明 < 小红
小明排得比小红靠前。 | 小红排在小明之后的某个位置。 | 小明先于小红。
= abs(小明 - 小红) == 1
小明和小红一前一后紧挨着。 | 小明和小红前后脚。
= 小明 == 4
小明是从后往前数第二个。 | 小明排倒数第二位。
""",
    f"五个人参加赛跑，名次各不相同。\n{CHINESE}": """
= 小明 < 小红
小明比小红先到终点。 | 小明的名次比小红靠前。 | 小明领先小红。 | 小红落后小明。 | 小明跑得比小红快。 | 小红输给了小明。
小明战胜了小红。 | 小明的名次优于小红。 | 小明的成绩好于小红。 | 小红跑得没有小明快。 | 小红不如小明快。
= 小明 == 1
小明夺得冠军。 | 小明第一个冲过终点。 | 小明夺冠。 | 小明最先到达。
= 小明 == 5
小明垫底。 | 小明是倒数第一。 | 小明最后一个到达终点。
= 小明 == 2
小明屈居亚军。 | 小明名列第二。
= 小明 + 1 == 小红
小红的名次紧随小明之后。 | 小明比小红高一个名次。 | 小红仅次于小明。 | 小明的名次正好比小红靠前一位。
= 小明 != 1 and 小明 != 5
小明不是第一名，也不是最后一名。 | 小明既非第一，也非最后。
""",
    f"{CHINESE}{CHINESE_NUMBERS}": """
= value(年龄, 小明) == value(年龄, 小红) + 2
小明比小红年长两岁。 | 小明的年纪比小红大2岁。
= value(年龄, 小明) < value(年龄, 小红)
小明没有小红年纪大。 | 小明比小红岁数小。
= value(价格, 小明) == value(价格, 小红) + 1
小明比小红多花了1元。 | 小明比小红多付了一块钱。 | 小明花的钱比小红多出1元。
= value(时间, 小明) + 1 == value(时间, 小红)
小明比小红早到一个小时。 | 小明比小红提前一小时到。 | 小红比小明晚来一个钟头。
= value(年龄, 小明) == 28
小明年纪最大。 | 小明是五人中最年长的。 | 小明今年二十八岁。 | 小明是五个人里年龄最大的。
= value(年龄, 小明) == 26
小明的年龄第二大。
= value(价格, 小明) == 5
小明花钱最少。 | 小明买的东西最便宜。 | 小明花了五块钱。
= abs(value(年龄, 小明) - value(年龄, 小红)) == 4
小明和小红相差四岁。 | 小明与小红的年龄差是4岁。
= value(时间, 小明) == 9
小明来得最早。 | 小明是上午9点到的。 | 小明第一个到。
""",
    f"집 다섯 채가 일렬로 있다.\n{KOREAN}": """
= 민수 == 커피
민수는 커피를 즐겨 마셔요. | 민수가 고른 음료는 커피다. | 민수는 커피를 시켰다. | 커피를 시킨 사람은 민수이다.
민수는 매일 아침 커피를 마신다. | 민수는 커피 애호가이다. | 민수는 커피를 챙겼다. | 민수는 커피를 택했다.
커피를 마시는 사람의 이름은 민수입니다. | 민수는 커피를 준비했습니다. | 민수는 커피를 사 왔다. | 민수는 커피를 판다.
민수는 커피 한 잔을 마셨어요. | 민수는 커피를 삽니다. | 커피는 민수의 것이다. | 민수는 커피를 마시죠.
민수는 커피를 들고 있다. | 민수는 커피를 가지고 왔다. | 커피를 마신 사람은 바로 민수였어요. | 민수는 커피를 사 먹었다.
= 민수 == 토끼
민수네 집에는 토끼가 있다. | 민수는 토끼를 돌본다. | 민수는 토끼를 데리고 왔다. | 민수의 반려동물은 토끼예요.
민수는 토끼를 입양했다. | 민수는 토끼와 함께 산다.
= 민수 != 커피
민수는 커피를 전혀 마시지 않는다. | 민수는 커피를 안 마셔요. | 민수가 마신 것은 커피가 아니에요.
민수는 결코 커피를 마시지 않습니다. | 민수는 커피를 마시지는 않았다. | 민수는 커피를 사 오지 않았다.
민수는 절대로 커피를 마시지 않는다. | 민수는 커피를 가지고 오지 않았다. | 커피를 마신 건 민수가 아냐.
민수는 커피를 들고 오지는 않았다. | 민수는 커피를 마시고 있지 않다.
= 민수 == 1
민수는 가장 왼쪽 집에 산다. | 민수는 왼쪽 끝 집에 살아요. | 민수는 왼쪽에서 첫 번째 집에 산다. | 민수는 첫 집에 산다.
민수의 집은 1번이다. | 민수의 왼쪽에는 아무도 없다. | 민수는 왼쪽 가장자리에 산다. | 민수는 맨 왼편에 자리한다.
민수는 제일 왼쪽 끝에 산다.
= 민수 == 4
민수는 오른쪽 끝에서 두 번째 집에 산다. | 민수는 왼쪽부터 네 번째 집에 산다. | 민수는 오른쪽에서부터 두 번째에 산다.
민수는 4호에 산다. | 민수는 오른쪽에서 세어 두 번째 집에 산다. | 민수는 오른쪽으로부터 둘째 집에 산다.
= 민수 == 3
민수는 한복판에 산다. | 민수는 정확히 가운데 집에 산다. | 민수는 가운뎃집에 산다.
= 민수 == 1 or 민수 == 5
민수는 양 끝 중 한 곳에 산다. | 민수는 양쪽 끝 집 중 하나에 산다. | 민수는 어느 한쪽 끝에 산다.
민수는 끝자리에 앉았다. | 민수는 맨 왼쪽이나 맨 오른쪽에 산다. | 민수는 가장 바깥쪽에 산다.
민수는 양 끝 가운데 한 집에 산다. | 민수는 양 끝 중 한쪽에 산다.
= 민수 != 1 and 민수 != 5
민수는 양 끝에 살지 않는다. | 민수는 어느 쪽 끝에도 살지 않는다. | 민수는 맨 왼쪽도 맨 오른쪽도 아니다.
= 민수 + 1 == 수아
민수는 수아의 왼쪽 옆집에 산다. | 민수는 수아의 바로 왼편에 살고 있다. | 민수는 수아의 왼쪽 이웃이다.
민수의 바로 오른쪽에는 수아가 산다. | 민수는 수아보다 한 칸 왼쪽에 있다. | 민수는 수아의 왼쪽에 붙어 있다.
민수네 집은 수아네 집 바로 왼쪽이다. | 민수는 수아의 왼쪽 바로 옆에 놓여 있다.
= 민수 < 수아
민수는 수아보다 왼쪽에 산다. | 민수는 수아의 왼쪽 어딘가에 산다. | 민수는 수아보다 더 왼쪽에 산다.
민수는 수아의 왼쪽에 산다(바로 옆이 아닐 수도 있다). | 민수의 집 번호는 수아의 집 번호보다 작다.
민수는 수아보다는 왼쪽에 산다. | 민수는 수아의 왼쪽에 산다(꼭 바로 옆은 아님).
= abs(민수 - 수아) == 1
민수와 수아는 이웃사촌이다. | 민수의 집은 수아의 집과 맞닿아 있다. | 민수와 수아는 서로 옆집에 산다.
민수의 집과 수아의 집은 붙어 있다. | 민수는 수아와 이웃해 있습니다. | 민수와 수아는 벽 하나를 사이에 두고 산다.
민수는 수아의 옆 칸에 있다.
= abs(민수 - 수아) != 1
민수와 수아는 이웃이 아니다. | 민수와 수아는 붙어 있지 않다. | 민수는 수아 옆에 앉지 않았어요.
= abs(민수 - 수아) == 2
민수와 수아 사이에는 한 사람이 앉아 있다. | 민수와 수아 사이에는 집이 딱 하나 있다.
민수와 수아는 한 집을 사이에 두고 산다. | 민수와 수아는 두 칸 떨어져 있다. | 민수와 수아 사이에는 텐트가 한 동 있다.
민수와 수아 사이에는 가게가 한 곳 있다. | 민수와 수아 사이에는 차가 한 대 있다. | 민수와 수아는 한 집 건너 산다.
민수와 수아 사이에는 다른 집이 한 채 있다. | 민수와 수아 사이엔 한 명만 있다. | 민수와 수아 사이에 한 명이 끼어 있다.
= abs(민수 - 수아) == 3
민수와 수아 사이에는 방이 두 개 있다. | 민수와 수아 사이에는 두 집이 있습니다.
= abs(민수 - 수아) == 1 and abs(민수 - 태호) == 1
민수의 양옆에는 수아와 태호가 산다. | 민수는 수아와 태호 바로 사이에 산다.
= 민수 == 커피 or 민수 == 우유
민수는 커피 아니면 우유를 마신다. | 민수는 커피와 우유 중 하나를 마신다. | 민수는 커피나 우유 중 한 가지를 마신다.
민수는 커피를 마시거나 우유를 마신다.
= 민수 != 커피 and 수아 != 커피
민수도 수아도 커피를 마시지 않는다. | 민수와 수아는 둘 다 커피를 마시지 않는다.
민수와 수아 중 누구도 커피를 마시지 않는다. | 커피를 마시는 사람은 민수도 수아도 아니다.
= 민수 == 커피 and 수아 == 우유 or 민수 == 우유 and 수아 == 커피
민수와 수아 중 한 명은 커피를, 다른 한 명은 우유를 마신다.
민수와 수아 가운데 한 사람은 커피를 마시고 다른 사람은 우유를 마신다.
= 민수 == 커피 and 민수 == 토끼
민수는 커피를 마시는데 토끼를 키운다. | 커피를 마시는 민수는 토끼를 키운다. | 민수는 커피를 마시고 토끼도 키운다.
= 민수 == 커피
민수가 좋아하는 음료는 커피랍니다. | 민수는 커피를 가장 좋아한다. | 민수는 커피를 제일 많이 마신다.
커피의 주인은 민수다. | 민수는 커피파다. | 민수는 식사 후에 커피를 마신다. | 민수는 커피를 마심.
민수 씨는 커피를 드세요. | 민수는 커피만 마셔요. | 민수는 커피를 선택하였다. | 민수는 따뜻한 커피를 마신다.
민수는 커피를 마시기로 했다. | 민수는 커피를 마시는 사람이다. | 민수가 산 것은 커피였습니다.
민수는 커피를 마시는 중이다. | 민수와 커피를 마시는 사람은 같은 사람이다. | 민수는 커피를 마시곤 한다.
= 민수 != 커피
민수는 커피를 마시지 못한다. | 민수는 커피를 입에 대지 않는다. | 민수는 커피를 마신 적이 없다.
민수와 커피를 마시는 사람은 다른 사람이다. | 민수는 커피를 안 좋아해요. | 민수의 음료는 커피가 아니었습니다.
민수는 커피를 고르지 않음. | 민수는 커피에 관심이 없다.
= 민수 == 우유
민수는 커피가 아니라 우유를 마신다.
= 민수 == 1
민수는 맨 왼쪽 끝 집에 산다. | 첫째 집에는 민수가 산다. | 민수는 왼쪽 첫 번째 자리에 앉는다. | 민수는 1번 방을 쓴다.
민수는 제1번 자리에 앉았다.
= 민수 < 수아
수아는 민수보다 오른편에 산다. | 민수는 수아보다 왼쪽에 위치해 있습니다. | 수아의 왼쪽 어딘가에 민수가 산다.
민수는 수아의 왼쪽 방향에 산다.
= 민수 + 1 == 수아
민수의 오른쪽 옆집에는 수아가 산다. | 민수는 수아의 왼쪽 옆자리에 앉아 있어요. | 민수 바로 오른쪽 집이 수아의 집이다.
민수는 수아 바로 왼쪽 옆에 산다. | 수아는 민수의 바로 다음 집에 산다. | 민수는 수아의 왼쪽에 인접해 있다.
= 민수 + 2 == 수아
수아는 민수보다 두 칸 오른쪽에 산다. | 수아는 민수의 오른쪽으로 두 번째 집에 산다.
수아는 민수에게서 오른쪽으로 두 칸 떨어진 곳에 산다.
= abs(민수 - 수아) == 1
민수의 이웃은 수아다. | 민수와 수아는 이웃지간이다. | 민수의 옆에는 수아가 있다. | 민수는 수아랑 붙어 앉았다.
민수의 옆집 사람은 수아이다. | 민수의 이웃 중 한 명은 수아다.
= abs(민수 - 수아) > 1
민수와 수아 사이에는 적어도 한 명이 있다. | 민수와 수아 사이에는 한 집 이상이 있다. | 민수의 양옆에는 수아가 없다.
= 민수 == 2 or 민수 == 4
민수는 짝수 번호 집에 산다. | 민수는 2번 또는 4번 집에 산다. | 민수는 짝수 번째 집에 산다.
= 민수 == 토끼
민수는 토끼를 한 마리 키웁니다. | 민수가 키우는 동물은 토끼입니다. | 민수는 작은 토끼를 기른다.
민수는 토끼를 산책시킨다. | 민수는 토끼를 안고 있다. | 토끼는 민수가 기른다. | 민수에게는 토끼가 있다.
민수는 토끼를 보살핀다. | 민수네는 토끼를 키워요. | 민수는 토끼를 아낀다.
= 민수 == 커피
민수는 커피를 내린다. | 민수는 커피를 집었다. | 민수는 커피를 싸 왔다. | 민수는 커피를 담았다. | 민수는 커피를 들이켰다.
민수는 커피를 애용한다. | 민수는 커피에 빠져 있다. | 민수는 아침마다 커피를 마신다. | 민수의 선택은 커피였다.
민수는 커피를 마신답니다.
= 민수 == 커피 and 민수 != 토끼
민수는 커피를 마시지만 토끼는 키우지 않는다. | 민수는 커피를 마시며, 토끼를 기르지 않습니다.
민수는 토끼를 키우지 않고 커피를 마신다.
= 민수 != 1 and 민수 != 3
민수는 1번 집에도 3번 집에도 살지 않는다. | 민수는 첫 번째 집이나 가운데 집에 살지 않는다.
민수의 집은 1번도 아니고 3번도 아니다.
= abs(민수 - 수아) == 4
민수와 수아는 양 끝에 산다. | 민수와 수아는 각각 양쪽 끝 집에 산다. | 민수와 수아는 서로 반대쪽 끝에 산다.
= abs(민수 - 수아) == 2
민수와 수아 사이에는 정확히 한 채의 집이 있다. | 민수와 수아의 사이에 자리가 하나 있습니다.
민수와 수아 사이에는 다른 사람이 한 명 있다. | 민수와 수아 두 사람 사이에는 한 명이 있다.
민수와 수아 사이에는 집 하나가 있다. | 민수와 수아 사이에는 1명이 서 있다.
= ?
민수는 커피를 마실지도 모른다. | 민수는 커피를 마시는 것 같다. | 민수는 수아와 멀리 산다.
""",
    f"다섯 사람이 5층 건물의 서로 다른 층에 산다.\n{KOREAN}": """
= 민수 == 수아 + 1
민수는 수아의 바로 위층에 산다. | 민수는 수아보다 한 층 위에 산다. | 수아는 민수의 바로 아랫층에 산다.
수아는 민수네 바로 밑층에 산다.
= 민수 == 5
민수는 꼭대기 층에 산다. | 민수는 가장 높은 층에 산다. | 민수는 맨 위층에 산다. | 민수의 위에는 아무도 살지 않는다.
= abs(민수 - 수아) == 1
민수와 수아는 위아래 층에 산다. | 민수와 수아는 한 층 차이다.
= 민수 == 1
민수는 맨 아래층에 산다. | 민수는 제일 낮은 층에 산다. | 민수는 일 층에 산다.
= 민수 == 3
민수는 삼 층에 산다. | 민수는 중간층에 산다.
= 민수 == 수아 + 2
민수는 수아보다 두 개 층 위에 산다.
""",
    f"다섯 사람이 줄을 서 있다.\n{KOREAN}": """
= 민수 + 1 == 수아
수아는 민수 바로 뒤에 서 있다. | 수아는 민수 바로 다음 차례다. | 민수는 수아의 바로 앞사람이다.
수아는 민수의 바로 뒷사람이다.
= 민수 == 1
민수는 맨 앞에 섰다. | 민수는 선두에 있다. | 민수는 줄의 제일 앞에서 기다린다.
= 민수 == 4
민수는 뒤에서 두 번째에 서 있다. | 민수는 앞에서 네 번째다.
= 민수 < 수아
민수는 수아보다 앞에 서 있다. | 수아는 민수보다 나중 차례다. | 민수는 수아보다 순서가 빠르다.
= 민수 + 1 == 수아
수아는 민수에 이어 서 있다. | 수아는 민수의 바로 뒤를 이었다. | 수아는 민수 바로 다음이다.
""",
    f"다섯 사람이 달리기 경주를 했다.\n{KOREAN}": """
= 민수 < 수아
민수는 수아보다 먼저 결승선을 통과했다. | 민수는 수아보다 순위가 높다. | 수아는 민수보다 뒤처졌다.
민수는 수아를 이겼다. | 민수는 수아보다 앞섰다. | 민수는 수아보다 성적이 좋다.
= 민수 == 1
민수는 일등이다. | 민수가 1위를 했다. | 민수는 가장 먼저 골인했다.
= 민수 == 2
민수는 준우승을 했다.
= 민수 != 5
민수는 꼴등이 아니다. | 민수는 최하위가 아니다.
= 민수 == 4
민수는 뒤에서 2등이다. | 민수는 꼴찌에서 두 번째다. | 민수는 네 번째로 들어왔다.
= 민수 + 2 == 수아
민수는 수아보다 두 계단 높다. | 민수는 수아보다 순위가 두 단계 앞선다.
""",
    f"{KOREAN}{KOREAN_NUMBERS}": """
= value(나이, 민수) == value(나이, 수아) + 2
민수는 수아보다 두 살 위다. | 수아는 민수보다 두 살 어려요. | 민수는 수아보다 나이가 2살 더 많습니다.
수아는 민수보다 두 살 적다.
= value(가격, 민수) == value(가격, 수아) + 1000
민수는 수아보다 1,000원을 더 냈다. | 민수는 수아보다 천 원 더 썼다. | 수아는 민수보다 1000원 덜 냈어요.
= value(시간, 민수) + 1 == value(시간, 수아)
민수는 수아보다 한 시간 일찍 왔다. | 수아는 민수보다 1시간 뒤에 도착했다. | 민수의 예약은 수아보다 한 시간 빠르다.
= value(나이, 민수) == 28
민수가 나이가 가장 많다. | 민수는 다섯 명 중 나이가 제일 많다. | 민수는 가장 연장자다.
= value(나이, 민수) == 26
민수는 두 번째로 나이가 많다.
= value(가격, 민수) == 5000
민수는 돈을 가장 적게 냈다. | 민수는 가장 저렴한 것을 샀다. | 민수는 5천 원짜리를 샀다.
= abs(value(나이, 민수) - value(나이, 수아)) == 4
민수와 수아는 네 살 차이가 난다. | 민수와 수아의 나이 차는 4살이다. | 민수와 수아는 네 살 터울이다.
= value(나이, 민수) > value(나이, 수아)
민수는 수아에 비해 나이가 많다.
""",
}


def cases():
    for setting, table in TABLES.items():
        for line in table.strip().splitlines():
            if line.startswith("= "):
                notation = line[2:]
            else:
                yield from ((setting, sentence, notation) for sentence in line.split(" | "))


@pytest.mark.slow
@pytest.mark.parametrize(("setting", "sentence", "notation"), [pytest.param(*case, id=case[1]) for case in cases()])
def test_wording(means, setting, sentence, notation):
    if notation == "?":
        assert read(f"{setting}\n1. {sentence}").set_aside
    else:
        assert means(setting, sentence, notation)
