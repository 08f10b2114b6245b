line =
    { $line } من الشبكة { $place ->
        [top-left] العليا اليسرى
        [top-right] العليا اليمنى
        [bottom-left] السفلى اليسرى
        [bottom-right] السفلى اليمنى
       *[middle] الوسطى
    }
box = الصندوق عند { $short }
