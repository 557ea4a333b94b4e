tool.disclaimer:
  This is not legal advice. Each limit is the latest allowed, and most of these laws also require you to act without undue delay. Confirm your duties with counsel.: هذه ليست استشارة قانونية. كل مهلة هنا هي الحد الأقصى المسموح به، ومعظم هذه التشريعات يلزمك أيضا بالتصرف دون تأخير غير مبرر. تحقق من التزاماتك مع مستشارك القانوني.
tool.form.name:
  Work out your deadlines: احسب مهل الإبلاغ
tool.form.aware:
  When you became aware: وقت علمك بالحادثة
tool.form.now:
  Now: الآن
tool.form.zone:
  Time zone: المنطقة الزمنية
tool.form.zoneHint:
  Choose it first. Changing it later shows the same moments by other clocks, and moves no deadline.: اخترها أولا. تغييرها لاحقا يعرض اللحظات نفسها بتوقيت آخر، ولا يغيّر أي موعد نهائي.
tool.form.ownZone:
  This device’s time zone: المنطقة الزمنية لهذا الجهاز
tool.form.regimes:
  Which regimes apply?: ما التشريعات التي تسري عليك؟
tool.form.countIn:
  Count its days by the clocks in: احسب أيامه بتوقيت
tool.form.submit:
  Show My Deadlines: اعرض المواعيد النهائية
tool.form.privacy:
  Nothing that you enter leaves this browser.: لا يغادر هذا المتصفح شيء مما تدخله.
tool.form.help.label:
  Still under attack? What to do in the first hour: ما زال الهجوم جاريا؟ إليك خطوات الساعة الأولى
tool.form.noRegime:
  Tick at least one regime.: اختر تشريعا واحدا على الأقل.
tool.form.loading:
  Working out your deadlines…: جارٍ حساب المواعيد…
tool.form.failed:
  The calculator could not be loaded. Check your connection and try again, or use the table of rules below.: تعذر تحميل الحاسبة. تحقق من اتصالك وحاول مرة أخرى، أو استعن بجدول القواعد أدناه.
tool.form.noScripts:
  The calculator needs JavaScript, which is off in this browser. Every rule is in the table below.: تحتاج الحاسبة إلى JavaScript، وهي معطلة في هذا المتصفح. تجد القواعد كلها في الجدول أدناه.
tool.times.missing:
  Enter a full date and time.: أدخل التاريخ والوقت كاملين.
tool.times.future:
  That time is in the future. Check the date and the time zone.: هذا الوقت لم يحن بعد. تحقق من التاريخ والمنطقة الزمنية.
tool.times.ancient:
  That is more than ten years ago. Check the year.: مضى على هذا التاريخ أكثر من عشر سنوات. تحقق من السنة.
tool.times.skipped:
  That time did not exist in this time zone, because the clocks went forward. Enter a time before or after the change.: لا وجود لهذا الوقت في هذه المنطقة الزمنية بسبب تقديم الساعة. أدخل وقتا قبل التغيير أو بعده.
tool.times.tooEarly:
  That is before this clock started, on {time}.: هذا الوقت يسبق بدء سريان المهلة في {time}.
tool.times.twice:
  That time occurred twice, because the clocks went back. Which do you mean?: تكرر هذا الوقت مرتين بسبب تأخير الساعة. أيهما تقصد؟
tool.times.first:
  The first, {time}: 'الأول: {time}'
tool.times.second:
  The second, {time}: 'الثاني: {time}'
tool.limits.promptly:
  Without undue delay: دون تأخير غير مبرر
tool.limits.businessDays:
  '{amount} business days': '{amount} أيام عمل'
tool.limits.awareness:
  '{period} from becoming aware': '{period} من وقت العلم بالحادثة'
tool.limits.yearEnd:
  '{period} from the end of the year in which you became aware': '{period} من نهاية السنة الميلادية التي علمت فيها بالحادثة'
tool.limits.event:
  '{period} from {name}': '{period} من وقت {name}'
tool.limits.report:
  '{period} from sending “{name}”': '{period} من وقت إرسال «{name}»'
tool.limits.capped:
  The earlier of {first} and {second}. If the first clock starts after the second has run out, only the first counts.: 'أقرب الأجلين: {first}، أو {second}. وإذا بدأت المهلة الأولى بعد انقضاء الثانية فالعبرة بالأولى وحدها.'
tool.limits.cutOff:
  By {time} {zone} on the last day: بحلول {time} في اليوم الأخير ({zone})
tool.limits.only:
  '{answers}: {limit}': '{answers}: {limit}'
tool.limits.otherwise:
  'Otherwise: {limit}': 'في غير ذلك: {limit}'
tool.results.heading:
  Your deadlines: مواعيدك النهائية
tool.results.basis:
  Counted from {time}. All times are for {zone}, where it is {now}.: يبدأ الحساب من {time}. جميع الأوقات بتوقيت {zone}، والوقت هناك الآن {now}.
tool.results.next:
  Due next: الموعد التالي
tool.results.nothingNext:
  No fixed deadline lies ahead.: لا يوجد موعد نهائي محدد قادم.
tool.results.announced:
  'Due next: {report}, {time}.': 'الموعد التالي: {report}، {time}.'
tool.results.report:
  '{regime}: {title}': '{regime}: {title}'
tool.results.passedList:
  Deadline passed: انقضت المهلة
tool.results.ifAssumed:
  '{report} (on an assumed start: see below)': '{report} (وقت البدء مفترض، انظر أدناه)'
tool.results.unsettled:
  Needs a time from you: يلزم إدخال وقت
tool.results.enterTime:
  Enter the time: أدخل الوقت
tool.results.faultList:
  Check these times: راجع هذه الأوقات
tool.results.left:
  '{period} left': 'المتبقي: {period}'
tool.results.lastMinute:
  Less than a minute left: بقي أقل من دقيقة
tool.results.passed:
  Passed {period} ago: 'مضى على انقضاء المهلة: {period}'
tool.results.justPassed:
  Passed just now: انقضت المهلة للتو
tool.results.endOfDay:
  End of {date}: نهاية يوم {date}
tool.results.inZone:
  '{time}, {zone}': '{time} ({zone})'
tool.results.converted:
  That is {time}: أي {time}
tool.results.cap:
  The limit of {limit} ends on {time}.: تنقضي مهلة {limit} في {time}.
tool.results.hoursChart:
  The first hours and days: الساعات والأيام الأولى
tool.results.daysChart:
  The weeks that follow: الأسابيع التالية
tool.results.now:
  Now: الآن
tool.results.gone:
  Time gone: الوقت المنقضي
tool.results.ahead:
  Time left: الوقت المتبقي
tool.results.unsure:
  Start assumed: وقت البدء مفترض
tool.results.list:
  Who must be told, in order: من يجب إبلاغهم، بالترتيب
tool.results.whom:
  Tell: الجهة
tool.results.what:
  What: المضمون
tool.results.condition:
  If: الشرط
tool.results.limit:
  Limit: المهلة
tool.results.note:
  Note: ملاحظة
tool.results.assumed:
  This assumes that “{name}” is sent at its deadline, {time}. Send it sooner and this deadline comes sooner too.: يفترض هذا الحساب إرسال «{name}» في موعده النهائي، {time}. فإن أرسلته قبل ذلك حلّ هذا الموعد أبكر أيضا.
tool.results.sentField:
  When “{name}” was actually sent: الوقت الفعلي لإرسال «{name}»
tool.results.markSent:
  Already sent?: هل أرسلته؟
tool.results.sent:
  Sent {time}: أُرسل في {time}
tool.results.sentLate:
  Sent {time}, after the deadline: أُرسل في {time}، بعد انقضاء المهلة
tool.results.notes:
  Before you rely on these dates: قبل أن تعتمد على هذه المواعيد
tool.results.print:
  Print: اطبع
tool.keeping.copy:
  Copy Link: انسخ الرابط
tool.keeping.copied:
  Link copied. Anyone who has it can see these times.: نُسخ الرابط. يمكن لكل من يحصل عليه أن يرى هذه الأوقات.
tool.keeping.notCopied:
  The link could not be copied. Copy it from the address bar.: تعذر نسخ الرابط. انسخه من شريط العنوان.
tool.keeping.forget:
  Forget This Incident: امسح هذه الحادثة
tool.keeping.forgotten:
  The incident is forgotten.: مُسحت الحادثة.
tool.keeping.undo:
  Undo: تراجع
tool.keeping.hint:
  The incident is kept in this browser and in this page’s address, and never reaches us.: تُحفظ الحادثة في هذا المتصفح وفي عنوان هذه الصفحة، ولا تصل إلينا أبدا.
tool.keeping.notKept:
  This browser is not keeping the incident. Copy its link before you leave the page.: هذا المتصفح لا يحفظ الحادثة. انسخ رابطها قبل أن تغادر الصفحة.
tool.keeping.damaged:
  This link is damaged or out of date, so the incident is missing or incomplete. Ask for the link again, or enter the incident below.: هذا الرابط تالف أو قديم، فبيانات الحادثة مفقودة أو ناقصة. اطلب الرابط مرة أخرى، أو أدخل الحادثة أدناه.
tool.incidents.list:
  Incidents in this browser: الحوادث المحفوظة في هذا المتصفح
tool.incidents.start:
  New incident: حادثة جديدة
tool.incidents.name:
  Name for this incident (optional): اسم لهذه الحادثة (اختياري)
tool.incidents.unnamed:
  No time yet: لم يُدخل وقتها بعد
tool.incidents.typedOver:
  You had entered {time}. Are you correcting that time, or is this another incident?: سبق أن أدخلت {time}. هل تصحح ذلك الوقت، أم هذه حادثة أخرى؟
tool.incidents.correction:
  Correct the Time: صحّح الوقت
tool.incidents.another:
  Keep Both Incidents: احتفظ بالحادثتين
tool.conflicts.heading:
  Which is right?: أيهما الصحيح؟
tool.conflicts.intro:
  A link or another tab disagrees with this page. Both values are kept until you choose.: يختلف ما في رابط أو علامة تبويب أخرى عما في هذه الصفحة. تبقى القيمتان محفوظتين حتى تختار.
tool.conflicts.inUse:
  In use now: المعتمد الآن
tool.conflicts.other:
  From the other copy: من النسخة الأخرى
tool.conflicts.empty:
  Not entered: لم يُدخل
tool.conflicts.ticked:
  Applies: يسري
tool.conflicts.unticked:
  Does not apply: لا يسري
tool.calendar.button:
  Download Calendar File: نزّل ملف التقويم
tool.calendar.hint:
  The file holds every duty on this page, with reminders for each fixed deadline. Keep it out of any calendar that an intruder may be reading.: يضم الملف كل واجب في هذه الصفحة، مع تذكيرات لكل موعد نهائي محدد. لا تضفه إلى تقويم قد يطلع عليه متسلل.
tool.calendar.cancelled:
  'No longer applies: {report}': 'لم يعد مطلوبا: {report}'
tool.table.eyebrow:
  The Rules: القواعد
tool.table.heading:
  Every clock, with its source: كل مهلة ومصدرها
tool.table.intro:
  Hours are elapsed hours, through weekends and clock changes. A month ends on the same date of the next month, or on its last day if there is no such date.: تُحسب الساعات بما ينقضي منها فعلا، فلا توقفها عطلة نهاية الأسبوع ولا يؤثر فيها تغيير التوقيت. وينتهي الشهر في التاريخ نفسه من الشهر الميلادي التالي، أو في آخر أيامه إن لم يكن فيه ذلك التاريخ.
tool.table.report:
  Report and recipient: البلاغ ومن يتلقاه
tool.table.limit:
  Time limit: المهلة
tool.table.source:
  Source: المصدر
tool.table.checked:
  Checked {date}: 'تاريخ التحقق: {date}'
tool.regimes.name:
  UK GDPR: لائحة GDPR البريطانية
  UK NIS: لوائح NIS البريطانية
  UK PECR: لوائح PECR البريطانية
  EU GDPR: لائحة GDPR الأوروبية
  NIS2: توجيه NIS2
  DORA: لائحة DORA
  Cyber Resilience Act: قانون المرونة السيبرانية
  Saudi PDPL: نظام حماية البيانات الشخصية السعودي
  SAMA: البنك المركزي السعودي (ساما)
  ADGM: سوق أبوظبي العالمي (ADGM)
  DIFC: مركز دبي المالي العالمي (DIFC)
  HIPAA: قانون HIPAA
  SEC Form 8-K: نموذج 8-K لهيئة SEC
  Swiss ISA: قانون أمن المعلومات السويسري
  POPIA: قانون POPIA
tool.regimes.covers:
  Personal data, United Kingdom: البيانات الشخصية، المملكة المتحدة
  Essential and digital services, UK: الخدمات الأساسية والرقمية، المملكة المتحدة
  Telecoms and internet providers, UK: مقدمو خدمات الاتصالات والإنترنت، المملكة المتحدة
  Personal data, European Union: البيانات الشخصية، الاتحاد الأوروبي
  Essential and important entities, EU: الكيانات الأساسية والمهمة، الاتحاد الأوروبي
  Financial entities, EU: الكيانات المالية، الاتحاد الأوروبي
  Makers of software and connected products, EU: مصنّعو البرمجيات والمنتجات المتصلة، الاتحاد الأوروبي
  Personal data, Saudi Arabia: البيانات الشخصية، المملكة العربية السعودية
  Banks, insurers and finance companies, Saudi Arabia: البنوك وشركات التأمين والتمويل، المملكة العربية السعودية
  Personal data, Abu Dhabi Global Market: البيانات الشخصية، سوق أبوظبي العالمي
  Personal data, Dubai International Financial Centre: البيانات الشخصية، مركز دبي المالي العالمي
  Health information, United States: المعلومات الصحية، الولايات المتحدة
  Listed companies, United States: الشركات المدرجة، الولايات المتحدة
  Critical infrastructure, Switzerland: البنية التحتية الحيوية، سويسرا
  Personal data, South Africa: البيانات الشخصية، جنوب أفريقيا
tool.regimes.group:
  'UK: data and services': 'المملكة المتحدة: البيانات والخدمات'
  'EU: data and services': 'الاتحاد الأوروبي: البيانات والخدمات'
  'EU: finance and products': 'الاتحاد الأوروبي: المال والمنتجات'
  'Gulf: data and finance': 'الخليج: البيانات والمال'
  'US: health and markets': 'الولايات المتحدة: الصحة والأسواق'
  Switzerland and South Africa: سويسرا وجنوب أفريقيا
tool.regimes.question.label:
  Your role under UK GDPR: صفتك بموجب لائحة GDPR البريطانية
  Your role under UK NIS: صفتك بموجب لوائح NIS البريطانية
  Your role under EU GDPR: صفتك بموجب لائحة GDPR الأوروبية
  Does it affect trust services that you provide?: هل تمس الحادثة خدمات ثقة تقدمها؟
  What has happened to your product?: ماذا أصاب منتجك؟
  How many people are affected?: كم عدد الأشخاص المتأثرين؟
tool.regimes.question.answers.label:
  Controller: جهة تحكم
  Processor: جهة معالجة
  Operator of an essential service: مشغل خدمة أساسية
  Digital service provider: مقدم خدمة رقمية
  No trust service is affected: لم تتأثر أي خدمة ثقة
  A trust service is affected: تأثرت إحدى خدمات الثقة
  An actively exploited vulnerability: ثغرة مستغلة فعليا
  A severe incident: حادثة شديدة
  Not yet known (show every duty): لم يُعرف بعد (اعرض كل الالتزامات)
  Fewer than 500 people: أقل من 500 شخص
  500 or more, but no more than 500 in any one state: 500 شخص أو أكثر، دون أن يزيدوا على 500 في أي ولاية
  More than 500 residents of one state: أكثر من 500 من سكان ولاية واحدة
  Any number, as a business associate: أي عدد، بصفتك شريك أعمال
tool.regimes.rules.title:
  Report to the regulator: إبلاغ الجهة التنظيمية
  Notice to the people affected: إشعار الأشخاص المتأثرين
  Notice to the controller: إشعار جهة التحكم
  Operator’s notification: إشعار من المشغل
  Provider’s notification: إشعار من مقدم الخدمة
  Breach report: بلاغ التسرب
  Notice to subscribers and users: إشعار المشتركين والمستخدمين
  Report to the supervisory authority: إبلاغ السلطة الإشرافية
  Early warning: الإنذار المبكر
  Incident notification: الإشعار بالحادثة
  Final report: التقرير النهائي
  Notice to service recipients: إشعار متلقي الخدمة
  Initial notification: الإشعار الأولي
  Intermediate report: التقرير المرحلي
  Notice to clients: إشعار العملاء
  Warning of a delay: التنبيه إلى التأخر
  Follow-up notification: الإشعار اللاحق
  Final report on the vulnerability: التقرير النهائي عن الثغرة
  Final report on the incident: التقرير النهائي عن الحادثة
  Notice to users: إشعار المستخدمين
  Report to SDAIA: إشعار سدايا
  First notice: الإشعار الأول
  Request for no objection: طلب عدم الممانعة
  Formal incident report: التقرير الرسمي عن الحادثة
  Notice to the Commissioner: إشعار المفوض
  Notice to individuals: إشعار الأفراد
  Notice to HHS: إشعار وزارة الصحة الأمريكية
  Notice to the media: إشعار وسائل الإعلام
  Notice to the covered entity: إشعار الجهة المشمولة بالقانون
  Item 1.05 filing: الإفصاح وفق البند 1.05
  Cyberattack report: بلاغ الهجوم السيبراني
  Completed report: البلاغ المستكمل
  Notice of a security compromise: الإشعار بالاختراق الأمني
  Notice to the responsible party: إشعار الطرف المسؤول
tool.regimes.rules.whom:
  The UK data protection regulator (the ICO): مكتب مفوض المعلومات (ICO) المعني بحماية البيانات في المملكة المتحدة
  Each person whose data is affected: كل شخص تأثرت بياناته
  Each controller whose data you process: كل جهة تحكم تعالج بياناتها
  The competent authority for your sector: الجهة المختصة بقطاعك
  The competent authority for digital services (the ICO): مكتب مفوض المعلومات (ICO) بصفته الجهة المختصة بالخدمات الرقمية
  Each subscriber or user concerned: كل مشترك أو مستخدم معني
  Your supervisory authority or, if you have no EU establishment, that of every member state where affected people live: السلطة الإشرافية التي تخضع لها، أو سلطة كل دولة عضو يقيم فيها متأثرون إن لم تكن لك منشأة في الاتحاد الأوروبي
  Your national CSIRT or competent authority: الفريق الوطني للاستجابة للحوادث (CSIRT) أو الجهة المختصة في بلدك
  The recipients of your services, where appropriate: متلقو خدماتك، متى كان ذلك مناسبا
  Your competent authority: الجهة المختصة التي تخضع لها
  Your clients: عملاؤك
  Your coordinating CSIRT and ENISA, through the single reporting platform: فريق الاستجابة المنسِّق (CSIRT) ووكالة ENISA، عبر منصة الإبلاغ الموحدة
  Affected users and, where appropriate, all users: المستخدمون المتأثرون، وجميع المستخدمين متى كان ذلك مناسبا
  The Saudi Data and AI Authority (SDAIA): الهيئة السعودية للبيانات والذكاء الاصطناعي (سدايا)
  SAMA IT Risk Supervision: الإشراف على مخاطر تقنية المعلومات في البنك المركزي السعودي
  The ADGM Office of Data Protection: مكتب حماية البيانات في سوق أبوظبي العالمي
  The DIFC Commissioner of Data Protection: مفوض حماية البيانات في مركز دبي المالي العالمي
  Each person whose health information is affected: كل شخص تأثرت معلوماته الصحية
  The US Department of Health and Human Services: وزارة الصحة والخدمات الإنسانية الأمريكية
  Prominent media outlets in the state: وسائل الإعلام البارزة في الولاية
  The covered entity whose information you hold: الجهة المشمولة بالقانون التي تحتفظ بمعلوماتها
  The Securities and Exchange Commission, in a public filing: هيئة الأوراق المالية والبورصات الأمريكية، في إفصاح علني
  The Swiss National Cyber Security Centre: المركز الوطني السويسري للأمن السيبراني
  The Information Regulator, on its portal, and each person affected who can be identified: الجهة المنظمة للمعلومات عبر بوابتها، وكل شخص متأثر يمكن تحديد هويته
  The party for whom you process the information: الطرف الذي تعالج المعلومات لحسابه
tool.regimes.rules.what:
  What happened, the kinds and rough numbers of people and records, the likely consequences, what you are doing and whom to contact.: ما حدث، وفئات الأشخاص والسجلات وأعدادها التقريبية، والآثار المرجحة، وما تتخذه من تدابير، وجهة الاتصال.
  In plain language, what happened, the likely consequences, what you are doing and whom to contact.: شرح بلغة واضحة لما حدث، والآثار المرجحة، وما تتخذه من تدابير، وجهة الاتصال.
  That there has been a breach, with the facts that they need for their own report.: وقوع التسرب، والحقائق التي تحتاج إليها لتقديم بلاغها.
  In writing, your name and services, when it happened, how long it lasted, its nature and impact, and any likely impact across borders.: بيان مكتوب باسمك وخدماتك، ووقت الحادثة، ومدتها، وطبيعتها وأثرها، وأي أثر مرجح عبر الحدود.
  What happened, its consequences and what you are doing.: ما حدث، وآثاره، وما تتخذه من تدابير.
  What happened, whom to contact and how they can limit the harm.: ما حدث، وجهة الاتصال، وكيف يحدّون من الضرر.
  Whether you suspect an unlawful or malicious act, and whether the impact could cross borders.: هل تشتبه في فعل غير مشروع أو كيدي، وهل يمكن أن يمتد الأثر عبر الحدود.
  A first assessment of severity and impact, with any indicators of compromise.: تقييم أولي للخطورة والأثر، مع ما يتوفر من مؤشرات الاختراق.
  A detailed account, the likely root cause, the mitigation and any impact across borders.: وصف مفصل، والسبب الجذري المرجح، وتدابير التخفيف، وأي أثر عابر للحدود.
  That the incident has happened and, if a significant threat may reach them, what they can do about it.: وقوع الحادثة، وما يمكنهم فعله إذا كان تهديد جسيم قد يطالهم.
  What happened, when and how you found it, why it is major, which member states it affects and whether your continuity plan is in use.: ما حدث، ومتى اكتشفته وكيف، ولماذا يعد حادثة كبرى، والدول الأعضاء المتأثرة، وهل فعّلت خطة استمرارية الأعمال.
  The functions, systems and clients affected, the attacker’s methods, any indicators of compromise and the steps to recover. It is due even if nothing has changed.: ما تأثر من وظائف وأنظمة وعملاء، وأساليب المهاجم، وما يتوفر من مؤشرات الاختراق، وخطوات التعافي. ويجب تقديمه وإن لم يتغير شيء.
  The root causes, how and when it was resolved, and the costs and losses.: الأسباب الجذرية، وكيف عولجت الحادثة ومتى، والتكاليف والخسائر.
  What happened, and what you have done to limit the harm.: ما حدث، وما اتخذته للحد من الضرر.
  That the report will be late, and why.: أن البلاغ سيتأخر، وسبب ذلك.
  The member states where the product is available and, for an incident, whether you suspect an unlawful or malicious act.: 'الدول الأعضاء التي يتوفر فيها المنتج، وفي حالة الحادثة: هل تشتبه في فعل غير مشروع أو كيدي.'
  The product and the exploit, or a first assessment of the incident. Add what you have done, what users can do and how sensitive the report is.: المنتج وطريقة استغلاله، أو تقييم أولي للحادثة، مع ما اتخذته من تدابير، وما يمكن للمستخدمين فعله، ومدى حساسية البلاغ.
  Its severity and impact, what you know of the attacker, and the fix.: خطورتها وأثرها، وما تعرفه عن المهاجم، وتفاصيل الإصلاح.
  Its severity and impact, the likely root cause and the mitigation.: خطورتها وأثرها، والسبب الجذري المرجح، وتدابير التخفيف.
  The vulnerability or incident, and how they can limit the harm.: الثغرة أو الحادثة، وكيف يحدّون من الضرر.
  What happened, when and how, when you learnt of it, the data and number of people, the risks, what you are doing, whether people have been told and whom to contact.: ما حدث ووقته وكيفيته، ووقت علمك به، والبيانات وعدد أصحابها، والمخاطر، وما تتخذه من تدابير، وهل أُشعر أصحاب البيانات، وجهة الاتصال.
  In plain language, what happened, the risks, what you are doing, how they can protect themselves and whom to contact.: شرح بلغة واضحة لما حدث، والمخاطر، وما تتخذه من تدابير، وكيف يحمون أنفسهم، وجهة الاتصال.
  That the incident has happened.: وقوع الحادثة.
  That you plan to speak about the incident. Wait for its “no objection”.: أنك تنوي الحديث عن الحادثة. وانتظر صدور عدم الممانعة.
  Its class, when it happened and was found, the assets involved, technical details, root cause, corrective action, impact and estimated costs.: تصنيفها، ووقت وقوعها واكتشافها، والأصول المعنية، والتفاصيل التقنية، والسبب الجذري، والإجراءات التصحيحية، والأثر، والتكاليف المقدرة.
  The details of the breach, on the form in ADGM’s online registry. A late report must give the reasons for the delay.: تفاصيل التسرب، في النموذج المتاح في سجل السوق الإلكتروني. ويجب أن يبين البلاغ المتأخر أسباب التأخير.
  In plain language, what happened, the likely consequences, what you are doing, how they can protect themselves and whom to contact.: شرح بلغة واضحة لما حدث، والآثار المرجحة، وما تتخذه من تدابير، وكيف يحمون أنفسهم، وجهة الاتصال.
  In plain language, what happened, the dates of the breach and its discovery, the kinds of information, how they can protect themselves, what you are doing and how to reach you.: شرح بلغة واضحة لما حدث، وتاريخا التسرب واكتشافه، وأنواع المعلومات، وكيف يحمون أنفسهم، وما تتخذه من تدابير، وسبل التواصل معك.
  The details of the breach, in the manner set out on the HHS website.: تفاصيل التسرب، بالطريقة المبينة في موقع الوزارة.
  The same facts as the notice to individuals.: الحقائق نفسها الواردة في إشعار الأفراد.
  Who is affected, as far as you can tell, and the facts that it needs for its own notices.: هوية المتأثرين قدر الإمكان، والحقائق التي تحتاج إليها لإشعاراتها.
  The incident’s nature, scope and timing, and its actual or likely material impact on the company.: طبيعة الحادثة ونطاقها وتوقيتها، وأثرها الجوهري الفعلي أو المرجح على الشركة.
  Who you are, the kind of attack, when and how it happened, when you found it, the attacker, its effects, and what you have done and plan to do.: هوية جهتك، ونوع الهجوم ووقته وكيفيته، ووقت اكتشافه، والمهاجم، والآثار، وما اتخذته من تدابير وما تنوي اتخاذه.
  Whatever the first report lacked, as soon as you know it.: ما نقص من البلاغ الأول، فور علمك به.
  The possible consequences, what you are doing, how people can protect themselves and, if known, who had access.: الآثار المحتملة، وما تتخذه من تدابير، وكيف يحمي الأفراد أنفسهم، وهوية من وصل إلى البيانات إن عُرفت.
  That it may have been accessed or taken without authority.: احتمال الوصول إليها أو أخذها دون تصريح.
tool.regimes.rules.condition:
  You are the controller, unless a risk to people is unlikely.: أن تكون جهة التحكم، إلا إذا كان الخطر على الأفراد مستبعدا.
  You are the controller, and a high risk to them is likely.: أن تكون جهة التحكم، وأن يُرجَّح تعرضهم لخطر مرتفع.
  You are a processor. Your contract may set a fixed limit.: أن تكون جهة معالجة. وقد ينص عقدك على مهلة محددة.
  You operate an essential service, and the impact on its continuity is significant.: أن تشغّل خدمة أساسية، وأن يكون الأثر على استمراريتها جسيما.
  You provide an online marketplace, search engine or cloud service covered by the regulations, and the impact on it is substantial.: أن تقدم سوقا إلكترونية أو محرك بحث أو خدمة سحابية مشمولة باللوائح، وأن يكون الأثر عليها جوهريا.
  You provide a public electronic communications service, and personal data in it is breached, however low the risk.: أن تقدم خدمة اتصالات إلكترونية للجمهور، وأن تتسرب بيانات شخصية فيها، مهما قل الخطر.
  Harm to their data or privacy is likely, unless you satisfy the ICO that the data was unreadable.: أن يُرجَّح الإضرار ببياناتهم أو خصوصيتهم، ما لم يقتنع مكتب مفوض المعلومات بأن البيانات غير قابلة للقراءة.
  'The incident is significant: it has caused or could cause severe disruption or financial loss to you, or considerable damage to others.': أن تكون الحادثة جسيمة، أي سببت أو قد تسبب لك تعطلا شديدا أو خسارة مالية، أو لغيرك ضررا كبيرا.
  The incident is significant.: أن تكون الحادثة جسيمة.
  The incident is significant, and is likely to harm the provision of those services.: أن تكون الحادثة جسيمة، وأن يُرجَّح أن تضر بتقديم تلك الخدمات.
  The ICT incident is classed as major.: أن تُصنَّف حادثة تقنية المعلومات والاتصالات حادثة كبرى.
  The incident is major, and affects their financial interests.: أن تكون الحادثة كبرى، وأن تمس مصالحهم المالية.
  You cannot send one of the three reports in time.: أن يتعذر عليك إرسال أحد البلاغات الثلاثة في موعده.
  You are the manufacturer, and a vulnerability in the product is being exploited or a severe incident affects its security.: أن تكون المصنّع، وأن تُستغل ثغرة في المنتج فعليا أو تمس أمنه حادثة شديدة.
  You are the controller, and the breach may harm the data or the people concerned, or conflict with their rights or interests.: أن تكون جهة التحكم، وأن يكون من شأن التسرب الإضرار بالبيانات أو أصحابها، أو التعارض مع حقوقهم أو مصالحهم.
  You are the controller, and the breach may harm their data, or conflict with their rights or interests.: أن تكون جهة التحكم، وأن يكون من شأن التسرب الإضرار ببياناتهم، أو التعارض مع حقوقهم أو مصالحهم.
  You class the incident as medium or high.: أن تصنف الحادثة متوسطة أو عالية الخطورة.
  You are the controller, and the breach compromises anyone’s confidentiality, security or privacy.: أن تكون جهة التحكم، وأن يمس التسرب سرية أي شخص أو أمنه أو خصوصيته.
  You are a covered entity, and the information was unsecured.: أن تكون جهة مشمولة بالقانون، وأن تكون المعلومات غير مؤمّنة.
  You are a covered entity, the information was unsecured, and more than 500 residents of one state or jurisdiction are affected.: أن تكون جهة مشمولة بالقانون، وأن تكون المعلومات غير مؤمّنة، وأن يتأثر أكثر من 500 من سكان ولاية واحدة أو نطاق اختصاص واحد.
  You are a business associate, and the information was unsecured. Your contract may set a shorter limit.: أن تكون شريك أعمال، وأن تكون المعلومات غير مؤمّنة. وقد ينص عقدك على مهلة أقصر.
  You file Form 8-K, and decide that the incident is material. You must decide without unreasonable delay.: أن تكون ملزما بالنموذج 8-K، وأن تقرر أن الحادثة جوهرية. وعليك البت في ذلك دون تأخير غير معقول.
  Article 74b covers you, and the attack threatens your operation, has altered or leaked information, went unnoticed for over 90 days, or involves blackmail, threats or coercion.: أن تشملك المادة 74b، وأن يهدد الهجوم تشغيل مرافقك، أو يؤدي إلى تغيير معلومات أو تسريبها، أو يبقى دون اكتشاف أكثر من 90 يوما، أو يقترن بابتزاز أو تهديد أو إكراه.
  You are the responsible party, and have reasonable grounds to believe that personal information was accessed or taken without authority.: أن تكون الطرف المسؤول، وأن تكون لديك أسباب معقولة للاعتقاد بالوصول إلى معلومات شخصية أو أخذها دون تصريح.
  You process it for another party, and have reasonable grounds to believe that it is compromised.: أن تعالجها لحساب طرف آخر، وأن تكون لديك أسباب معقولة للاعتقاد باختراقها.
tool.regimes.rules.note:
  You may report in phases. A late report must give the reasons for the delay.: يجوز الإبلاغ على مراحل. ويجب أن يبين البلاغ المتأخر أسباب التأخير.
  Not needed if the data was unreadable or you have removed the high risk. If the effort would be disproportionate, make a public announcement instead.: لا يلزم إذا كانت البيانات غير قابلة للقراءة أو أزلت الخطر المرتفع. وإذا تطلب جهدا غير متناسب فاستعض عنه بإعلان عام.
  If the cause is an incident at a digital service provider on which you rely, you must still report it, without undue delay.: إذا كان السبب حادثة لدى مقدم خدمة رقمية تعتمد عليه فعليك الإبلاغ أيضا، دون تأخير غير مبرر.
  If the incident is still going on, send a progress report then, and the final report within a month of handling it.: إذا كانت الحادثة ما زالت قائمة فأرسل في هذا الموعد تقريرا بسير العمل، ثم التقرير النهائي خلال شهر من معالجتها.
  Send an update once normal activity is restored. The final report runs from the latest one.: أرسل تحديثا عند عودة النشاط المعتاد. وتُحسب مهلة التقرير النهائي من آخر تحديث.
  If you sent more than one intermediate report, count from the latest.: إذا أرسلت أكثر من تقرير مرحلي فاحسب المهلة من آخرها.
  Report on the National Data Governance Platform, which needs registration. Send missing details as soon as possible, with the reasons for the delay.: يُقدَّم الإشعار عبر منصة حوكمة البيانات الوطنية، ويلزم التسجيل فيها. أرسل البيانات الناقصة في أقرب وقت ممكن مع مبررات التأخير.
  You may report in phases.: يجوز الإبلاغ على مراحل.
  Tell them promptly if the risk of damage is immediate. If the effort would be disproportionate, make a public announcement instead.: أشعرهم على وجه السرعة إذا كان خطر الضرر وشيكا. وإذا تطلب الإشعار جهدا غير متناسب فاستعض عنه بإعلان عام.
  For 500 or more people, tell HHS at the same time as the individuals, even if that is before this date.: إذا بلغ عدد المتأثرين 500 أو أكثر فأبلغ الوزارة بالتزامن مع إشعار الأفراد، وإن سبق ذلك هذا التاريخ.
  Federal holidays are not business days. A filing begun after the cut-off counts as the next business day’s.: لا تُعد العطل الفيدرالية أيام عمل. والإيداع الذي يبدأ بعد موعد الإقفال يُحسب في يوم العمل التالي.
tool.regimes.rules.source:
  UK GDPR, Article 33(1): المادة 33، الفقرة 1، من لائحة GDPR البريطانية
  UK GDPR, Article 34: المادة 34 من لائحة GDPR البريطانية
  UK GDPR, Article 33(2): المادة 33، الفقرة 2، من لائحة GDPR البريطانية
  NIS Regulations 2018, regulations 11 and 12(9): المادة 11 والفقرة 9 من المادة 12 من لوائح NIS لعام 2018
  NIS Regulations 2018, regulation 12: المادة 12 من لوائح NIS لعام 2018
  PECR 2003, regulation 5A(2): المادة 5A، الفقرة 2، من لوائح PECR لعام 2003
  PECR 2003, regulation 5A(3): المادة 5A، الفقرة 3، من لوائح PECR لعام 2003
  Regulation 2016/679, Article 33(1); EDPB Guidelines 9/2022, paragraph 73: المادة 33، الفقرة 1، من اللائحة الأوروبية 2016/679؛ والفقرة 73 من إرشادات المجلس الأوروبي لحماية البيانات 9/2022
  Regulation 2016/679, Article 34: المادة 34 من اللائحة الأوروبية 2016/679
  Regulation 2016/679, Article 33(2): المادة 33، الفقرة 2، من اللائحة الأوروبية 2016/679
  Directive 2022/2555, Article 23(4)(a): المادة 23، الفقرة 4 (أ)، من التوجيه الأوروبي 2022/2555
  Directive 2022/2555, Article 23(4)(b) and second subparagraph: المادة 23، الفقرة 4 (ب) والفقرة الفرعية الثانية، من التوجيه الأوروبي 2022/2555
  Directive 2022/2555, Article 23(4)(d) and (e): المادة 23، الفقرة 4 (د) و(هـ)، من التوجيه الأوروبي 2022/2555
  Directive 2022/2555, Article 23(1) and (2): المادة 23، الفقرتان 1 و2، من التوجيه الأوروبي 2022/2555
  Regulation 2025/301, Article 5(1)(a) and 5(2): المادة 5، الفقرتان 1 (أ) و2، من اللائحة الأوروبية 2025/301
  Regulation 2025/301, Article 5(1)(b): المادة 5، الفقرة 1 (ب)، من اللائحة الأوروبية 2025/301
  Regulation 2025/301, Article 5(1)(c): المادة 5، الفقرة 1 (ج)، من اللائحة الأوروبية 2025/301
  Regulation 2022/2554, Article 19(3): المادة 19، الفقرة 3، من اللائحة الأوروبية 2022/2554
  Regulation 2025/301, Article 5(3): المادة 5، الفقرة 3، من اللائحة الأوروبية 2025/301
  Regulation 2024/2847, Article 14(2)(a) and (4)(a): المادة 14، الفقرتان 2 (أ) و4 (أ)، من اللائحة الأوروبية 2024/2847
  Regulation 2024/2847, Article 14(2)(b) and (4)(b): المادة 14، الفقرتان 2 (ب) و4 (ب)، من اللائحة الأوروبية 2024/2847
  Regulation 2024/2847, Article 14(2)(c): المادة 14، الفقرة 2 (ج)، من اللائحة الأوروبية 2024/2847
  Regulation 2024/2847, Article 14(4)(c): المادة 14، الفقرة 4 (ج)، من اللائحة الأوروبية 2024/2847
  Regulation 2024/2847, Article 14(8): المادة 14، الفقرة 8، من اللائحة الأوروبية 2024/2847
  PDPL Implementing Regulations, Article 24(1): المادة 24، الفقرة 1، من اللائحة التنفيذية لنظام حماية البيانات الشخصية
  PDPL Implementing Regulations, Article 24(5): المادة 24، الفقرة 5، من اللائحة التنفيذية لنظام حماية البيانات الشخصية
  SAMA Cyber Security Framework, 3.3.15(5): البند 3.3.15، الفقرة 5، من إطار الأمن السيبراني للبنك المركزي السعودي
  SAMA Cyber Security Framework, 3.3.15(6): البند 3.3.15، الفقرة 6، من إطار الأمن السيبراني للبنك المركزي السعودي
  SAMA Cyber Security Framework, 3.3.15(7): البند 3.3.15، الفقرة 7، من إطار الأمن السيبراني للبنك المركزي السعودي
  Data Protection Regulations 2021, Article 32(1): المادة 32، الفقرة 1، من لوائح حماية البيانات لعام 2021
  Data Protection Law 2020, Article 41(1): المادة 41، الفقرة 1، من قانون حماية البيانات لعام 2020
  Data Protection Law 2020, Article 42: المادة 42 من قانون حماية البيانات لعام 2020
  Data Protection Law 2020, Article 41(2): المادة 41، الفقرة 2، من قانون حماية البيانات لعام 2020
  45 CFR 164.404: المادة 164.404 من الباب 45 من مدونة اللوائح الفيدرالية
  45 CFR 164.408: المادة 164.408 من الباب 45 من مدونة اللوائح الفيدرالية
  45 CFR 164.406: المادة 164.406 من الباب 45 من مدونة اللوائح الفيدرالية
  45 CFR 164.410: المادة 164.410 من الباب 45 من مدونة اللوائح الفيدرالية
  Form 8-K, Item 1.05 and General Instruction B.1: البند 1.05 والتعليمات العامة B.1 من النموذج 8-K
  Information Security Act, Articles 74d and 74e; Cybersecurity Ordinance, Articles 14 and 15: المادتان 74d و74e من قانون أمن المعلومات، والمادتان 14 و15 من لائحة الأمن السيبراني
  Cybersecurity Ordinance, Article 16: المادة 16 من لائحة الأمن السيبراني
  POPIA, section 22: المادة 22 من قانون POPIA
  POPIA, section 21(2): المادة 21، الفقرة 2، من قانون POPIA
tool.regimes.basis:
  A model read copies of the EU text of Articles 33 and 34 and of the UK’s changes to them in SI 2019/419, but no consolidated UK text. The ICO is reported to have become the Information Commission in September 2026.: قرأ نموذج آلي نسخا من النص الأوروبي للمادتين 33 و34 ومن التعديلات البريطانية عليهما في الصك SI 2019/419، ولم يقرأ نصا بريطانيا موحدا. وورد أن ICO أصبح «مفوضية المعلومات» في سبتمبر 2026.
  A model read a copy of regulations 11 and 12 as amended. The bill was not confirmed to be in force.: قرأ نموذج آلي نسخة من المادتين 11 و12 بتعديلاتهما. ولم يتأكد نفاذ مشروع القانون.
  A model read copies of regulation 5A as made in 2011, of section 111 of the Data (Use and Access) Act 2025, which set the 72 hours, and of SI 2025/904, which brought that into force. It did not read the further details that Regulation 611/2013 asks for.: قرأ نموذج آلي نسخا من المادة 5A بصيغتها لعام 2011، ومن المادة 111 من قانون البيانات (الاستخدام والوصول) لعام 2025 التي حددت مهلة 72 ساعة، ومن الصك SI 2025/904 الذي أدخلها حيز النفاذ. ولم يقرأ التفاصيل الإضافية التي تطلبها اللائحة 611/2013.
  A model read a copy of Articles 33 and 34, and an extract of the guidelines that gives paragraph 73 in full. A limit of 96 hours was only a proposal.: قرأ نموذج آلي نسخة من المادتين 33 و34، ومقتطفا من الإرشادات يورد الفقرة 73 كاملة. ولم تكن مهلة 96 ساعة سوى مقترح.
  A model read a copy of Article 23(1) to (4), and no national law.: قرأ نموذج آلي نسخة من الفقرات 1 إلى 4 من المادة 23، ولم يقرأ أي قانون وطني.
  A model read copies of Article 19(1) to (5) of Regulation 2022/2554 and Articles 1 to 5 of Regulation 2025/301.: قرأ نموذج آلي نسخا من الفقرات 1 إلى 5 من المادة 19 من اللائحة 2022/2554، والمواد 1 إلى 5 من اللائحة 2025/301.
  A model read a copy of Article 14(1) to (8), which has applied since 11 September 2026.: قرأ نموذج آلي نسخة من الفقرات 1 إلى 8 من المادة 14، السارية منذ 11 سبتمبر 2026.
  A model read copies of Article 24 in Arabic and English, and of Article 17 and part of SDAIA’s breach guide in English. The Arabic text governs.: قرأ نموذج آلي نسخا من المادة 24 بالعربية والإنجليزية، ومن المادة 17 وجزء من دليل سدايا لحوادث التسرب بالإنجليزية. والعبرة بالنص العربي.
  A model read two copies of items 5 to 7 of 3.3.15, which agree. Confirm who now supervises insurers.: قرأ نموذج آلي نسختين متفقتين من الفقرات 5 إلى 7 من البند 3.3.15. تحقق من الجهة المشرفة حاليا على شركات التأمين.
  A model read ADGM’s guidance, Article 32(1) as its breach assessment quotes it, and the Regulations’ table of contents, but not the rest of Articles 32 and 33.: قرأ نموذج آلي إرشادات السوق، والمادة 32 (1) كما تقتبسها أداته لتقييم التسرب، وفهرس اللوائح، ولم يقرأ بقية المادتين 32 و33.
  A model read copies of Articles 41 and 42, as consolidated in July 2025, and of regulations 8.1 to 8.3 of the Data Protection Regulations of 2023.: قرأ نموذج آلي نسخا من المادتين 41 و42 بصيغتهما الموحدة في يوليو 2025، ومن البنود 8.1 إلى 8.3 من لوائح حماية البيانات لعام 2023.
  A model read copies of sections 164.404(c), 164.406, 164.408 and 164.410, and quotations of 164.404(a) and (b). It did not read the definition of a breach in 164.402, or the delay for law enforcement in 164.412.: قرأ نموذج آلي نسخا من المواد 164.404 (ج) و164.406 و164.408 و164.410، واقتباسات من المادة 164.404 (أ) و(ب). ولم يقرأ تعريف التسرب في المادة 164.402، ولا التأجيل لأغراض إنفاذ القانون في المادة 164.412.
  A model read the start of the SEC’s compliance guide and a copy of 17 CFR 232.13(a), which sets the cut-off. It read Item 1.05(a), its Instruction 1, General Instruction B.1 and the holidays in 5 U.S.C. 6103 only as third parties quote them.: قرأ نموذج آلي مطلع دليل الامتثال الصادر عن الهيئة، ونسخة من المادة 232.13 (أ) من الباب 17 التي تحدد موعد إقفال الإيداع. ولم يقرأ البند 1.05 (أ) وتعليمته الأولى والتعليمات العامة B.1 والعطل الواردة في المادة 6103 من الباب 5 إلا كما اقتبستها أطراف ثالثة.
  A model read German copies of Articles 74a to 74e of the Act and Articles 14 to 16 of the ordinance. The ordinance does not say when the 14 days start, so they run from the first report, as the Swiss NCSC’s guidance says.: قرأ نموذج آلي نسخا ألمانية من المواد 74a إلى 74e من القانون والمواد 14 إلى 16 من اللائحة. ولا تحدد اللائحة متى تبدأ مهلة 14 يوما، فتُحسب من البلاغ الأول وفق إرشادات المركز الوطني السويسري.
  A model read a copy of sections 21, 22(1) and 22(2) as gazetted. What the notice must say, and the portal, rest on third parties’ accounts.: قرأ نموذج آلي نسخة من المواد 21 و22 (1) و22 (2) كما نُشرت في الجريدة الرسمية. ويستند مضمون الإشعار وذكر البوابة إلى مصادر من أطراف ثالثة.
tool.regimes.note:
  A bill would add a first notice within 24 hours. Ask your authority whether it is in force.: ثمة مشروع قانون يضيف إشعارا أوليا خلال 24 ساعة. اسأل الجهة المختصة هل دخل حيز النفاذ.
  NIS2 applies through national law, which can be stricter. Your authority may also ask for an intermediate report.: يسري توجيه NIS2 من خلال القوانين الوطنية، وقد تكون أشد منه. وقد تطلب الجهة المختصة تقريرا مرحليا أيضا.
  A deadline on a weekend or bank holiday may move to noon on the next working day. That does not apply to the first two reports of banks, central counterparties, trading venues, NIS2 entities or firms told otherwise by their authority. The dates here are never extended.: إذا وافق الموعد النهائي عطلة نهاية الأسبوع أو عطلة رسمية فقد يمتد إلى الساعة 12 ظهرا من يوم العمل التالي. ولا يسري ذلك على أول بلاغين من البنوك، أو الأطراف المقابلة المركزية، أو منصات التداول، أو الكيانات الخاضعة لتوجيه NIS2، أو المنشآت التي أخطرتها جهتها المختصة بخلاف ذلك. والمواعيد هنا محسوبة دائما دون تمديد.
  A processor’s contract must bind it to tell the controller without undue delay. Any duty to report to the National Cybersecurity Authority is separate.: يجب أن يُلزم العقد جهة المعالجة بإشعار جهة التحكم دون تأخير غير مبرر. وأي التزام بإبلاغ الهيئة الوطنية للأمن السيبراني مستقل عن هذا الإشعار.
  Ask counsel about telling the people affected (Article 33) and about a processor’s duties, which are not covered here.: استشر محاميك بشأن إشعار الأشخاص المتأثرين (المادة 33) والتزامات جهة المعالجة، فهذه الصفحة لا تشملهما.
  HIPAA counts calendar days from discovery, which includes the day on which you should reasonably have known. State laws can be stricter.: يحسب قانون HIPAA المهلة بالأيام التقويمية من تاريخ الاكتشاف، ويدخل في حكم الاكتشاف اليوم الذي كان ينبغي أن تعلم فيه بالتسرب لو بذلت عناية معقولة. وقد تكون قوانين الولايات أشد.
tool.regimes.events.name:
  classing the incident as major: تصنيف الحادثة حادثة كبرى
  a fix or mitigation becoming available: توفر إصلاح أو تدبير تخفيف
  deciding that the incident is material: تقرير أن الحادثة جوهرية
tool.regimes.events.field:
  When you classed it as major: وقت تصنيفها حادثة كبرى
  When a fix or mitigation became available: وقت توفر الإصلاح أو تدبير التخفيف
  When you decided that it is material: وقت تقريرك أنها جوهرية
tool.regimes.events.assumed:
  This assumes that you classed the incident as major the moment you became aware of it, which gives the earliest deadline.: يفترض هذا الحساب أنك صنفتها حادثة كبرى لحظة علمك بها، وهو ما يعطي أقرب موعد نهائي.
  This assumes that a fix was available the moment you became aware. The clock starts only once there is a fix or mitigation.: يفترض هذا الحساب توفر الإصلاح لحظة علمك. ولا تبدأ المهلة إلا بتوفر إصلاح أو تدبير تخفيف.
  This assumes that you decided that it is material the moment you became aware of it, which gives the earliest deadline.: يفترض هذا الحساب أنك قررت أنها جوهرية لحظة علمك بها، وهو ما يعطي أقرب موعد نهائي.
tool.regimes.rules.when:
  Without undue delay, before you miss a deadline: دون تأخير غير مبرر، وقبل أن يفوتك موعد نهائي
  In good time: في الوقت المناسب
  Immediately: فورا
  Before you speak to the media: قبل أي تواصل مع وسائل الإعلام
  After operations resume: بعد استئناف العمليات
  As soon as practicable: في أقرب وقت ممكن عمليا
  As soon as reasonably possible: في أقرب وقت ممكن على نحو معقول
tool.notCovered:
  This page does not cover the FCA and PRA, payment services rules, PCI DSS, national laws under NIS2, US state laws, amendments to a Form 8-K, Saudi Arabia’s National Cybersecurity Authority, ADGM’s notices to people and by processors, UAE federal law, Qatar, Bahrain, any other law not listed, or your contracts and insurance.: لا تشمل هذه الصفحة قواعد هيئتي FCA وPRA البريطانيتين، ولا قواعد خدمات الدفع، ولا معيار PCI DSS، ولا القوانين الوطنية المنفذة لتوجيه NIS2، ولا قوانين الولايات الأمريكية، ولا تعديلات الإفصاح في النموذج 8-K، ولا متطلبات الهيئة الوطنية للأمن السيبراني في السعودية، ولا إشعارات الأفراد وجهات المعالجة في سوق أبوظبي العالمي، ولا تشريعات الإمارات الاتحادية أو قطر أو البحرين، ولا أي تشريع آخر غير مذكور، ولا عقودك ووثائق تأمينك.
