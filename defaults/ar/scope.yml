tool.name:
  Scoping questions: أسئلة تحديد النطاق
tool.howMany:
  How many?: كم العدد؟
tool.badCount:
  Use a whole number from 1 to {most}, or a short estimate such as 50+ or 10-20, or leave it empty.: أدخل عددا صحيحا من 1 إلى {most}، أو تقديرا مختصرا مثل 50+ أو 10-20، أو اترك الحقل فارغا.
tool.emergency.heading:
  Stop here and call the hotline.: توقف هنا واتصل بخط الطوارئ.
tool.emergency.text:
  Use a phone that you trust, because the attacker may be reading your email.: استخدم هاتفا تثق بسلامته، فقد يكون المهاجم مطلعا على بريدك.
tool.emergency.action.label:
  What to do in the first hour: ما تفعله في الساعة الأولى
tool.status:
  'Recommended: {service}': 'الخدمة المقترحة: {service}'
tool.jump:
  See the Brief: اعرض الموجز
tool.brief.title:
  Scoping Brief: موجز نطاق العمل
tool.brief.service:
  Recommended service: الخدمة المقترحة
tool.brief.awaited:
  Not yet chosen: لم تُحدد بعد
tool.brief.awaitedText:
  Answer the first question and this brief starts to fill in.: أجب عن السؤال الأول لنبدأ إعداد هذا الموجز.
tool.brief.unanswered:
  To be agreed: يُتفق عليه لاحقا
tool.brief.counted:
  '{answer}: {count}': '{answer}: {count}'
tool.brief.why:
  Why it fits: لماذا تناسبك
tool.brief.second:
  Also consider: قد يناسبك أيضا
tool.brief.receive:
  You receive: ما نسلمه لك
tool.brief.prepare:
  Have ready: ما نحتاج إليه منك
tool.brief.smallPrint:
  This brief is a starting point, and neither a quotation nor authority to test. Scope, dates and fees are agreed in writing with ${company} (${email}).: هذا الموجز نقطة بداية، وليس عرض سعر ولا تفويضا بالاختبار. يُتفق على النطاق والمواعيد والأتعاب كتابة مع ${company} عبر البريد ${email}.
tool.send.label:
  Send This Brief: أرسل الموجز
tool.sendNote:
  Send This Brief opens the contact form with the brief filled in. Nothing leaves your browser until you submit that form.: يفتح زر «أرسل الموجز» نموذج التواصل وقد أُدرج فيه الموجز. ولا يغادر متصفحك شيء حتى ترسل النموذج.
tool.print:
  Print: اطبع
tool.copy:
  Copy: انسخ
tool.copied:
  The brief is on your clipboard.: نُسخ الموجز إلى الحافظة.
tool.notCopied:
  Your browser would not let us copy. The brief is selected below, ready for you to copy.: لم يسمح متصفحك بالنسخ. حددنا نص الموجز أدناه لتنسخه بنفسك.
tool.restart:
  Start Again: ابدأ من جديد
tool.noScripts:
  The questions need JavaScript, which is off in this browser. The guide below leads from your goal to a service.: تحتاج الأسئلة إلى JavaScript، وهي معطلة في هذا المتصفح. يرشدك الدليل أدناه إلى الخدمة التي تحقق هدفك.
