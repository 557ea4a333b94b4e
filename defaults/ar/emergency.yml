tool.call:
  Call the hotline: اتصل بخط الطوارئ
tool.warning.heading:
  Do not use company email or chat: لا تستخدم بريد المؤسسة ولا محادثاتها
tool.warning.text:
  The attacker may be reading both. Call us, and your colleagues, from a mobile that is not on the company network.: قد يكون المهاجم مطلعا عليهما. اتصل بنا وبزملائك من جوال غير متصل بشبكة المؤسسة.
tool.steps.heading:
  In the first hour: في الساعة الأولى
tool.mistakes.heading:
  What not to do: ما يجب تجنبه
tool.ready.heading:
  Have ready for the call: جهّز للمكالمة
tool.paper.text:
  In an attack you may not be able to reach this page. It prints on one sheet, with room for your own contacts.: قد يتعذر عليك فتح هذه الصفحة أثناء الهجوم. اطبعها في ورقة واحدة، وأضف إليها جهات اتصالك.
tool.paper.print:
  Print This Sheet: اطبع هذه الورقة
